// Carries the preload into processes that are started with an environment of their own.
import childProcess from 'node:child_process';
import { patch } from '../../shared/patch';
import type { Emit } from '../protocol';
import { IN_RUNNER } from './runners';

type Environment = Record<string, string | undefined>;

export function followChildren(folder: string, nodeOptions: string, emit: Emit): void {
  /** The variables to add, given what NODE_OPTIONS is set to. */
  function additionsTo(given = ''): Environment {
    if (given.includes(JSON.stringify(folder).slice(1, -1))) return {};
    return { NODE_OPTIONS: `${nodeOptions} ${given}`, [IN_RUNNER]: process.env[IN_RUNNER] ?? '' };
  }

  // Every way to start a process without waiting for it ends here.
  patch<{ pid?: number }>(childProcess.ChildProcess.prototype, 'spawn', function (spawn, [given]) {
    const options = given as { envPairs: string[]; detached?: boolean };
    const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/=(.*)/s, 2)));
    const envPairs = Object.entries({ ...env, ...additionsTo(env.NODE_OPTIONS) }).map((pair) => pair.join('='));
    const result = spawn.call(this, { ...options, envPairs });
    if (options.detached && this.pid) emit({ type: 'group', pid: this.pid });
    return result;
  });

  function withPreload(argument: unknown): unknown {
    const { env } = Object(argument) as { env?: Environment };
    return env ? { ...(argument as object), env: { ...env, ...additionsTo(env.NODE_OPTIONS) } } : argument;
  }
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    patch(childProcess, name, (call, args) => call(...args.map(withPreload)));
  }
}

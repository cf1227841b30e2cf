// Carries the preload into processes that are started with an environment of their own.
import childProcess from 'node:child_process';
import type { Emit } from '../protocol';
import { IN_RUNNER } from './runners';
import { wrap } from './wrap';

type Environment = Record<string, string | undefined>;

export function followChildren(folder: string, nodeOptions: string, emit: Emit): void {
  /** The variables to add, given what NODE_OPTIONS is set to. */
  function additionsTo(given = ''): Environment {
    if (given.includes(JSON.stringify(folder).slice(1, -1))) return {};
    return { NODE_OPTIONS: `${nodeOptions} ${given}`, [IN_RUNNER]: process.env[IN_RUNNER] ?? '' };
  }

  // Every way to start a process without waiting for it ends here.
  wrap(childProcess.ChildProcess.prototype, 'spawn', function (this: { pid?: number }, [given], call) {
    const options = given as { envPairs: string[]; detached?: boolean };
    const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/=(.*)/s, 2)));
    const envPairs = Object.entries({ ...env, ...additionsTo(env.NODE_OPTIONS) }).map((pair) => pair.join('='));
    const result = call({ ...options, envPairs });
    if (options.detached && this.pid) emit({ type: 'group', pid: this.pid });
    return result;
  });

  function withPreload(argument: unknown): unknown {
    const { env } = Object(argument) as { env?: Environment };
    return env ? { ...(argument as object), env: { ...env, ...additionsTo(env.NODE_OPTIONS) } } : argument;
  }
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrap(childProcess, name, (args, call) => call(...args.map(withPreload)));
  }
}

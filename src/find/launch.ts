// Runs the user's command once, under a plan, and leaves neither a file nor a process behind.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../shared/errors';
import { quote } from '../shared/text';
import { type Emit, EVENTS_FILE, type Event, PLAN_FILE, PLUGINS, type Plan } from './protocol';
import { shellWord } from './shell';

export interface Ending {
  readonly exitCode: number;
  /** The end of what it printed. */
  readonly output: string;
}

/** How long processes get to end by themselves, in milliseconds. */
const GRACE = 3000;
const NO_TASK_CACHES = { TURBO_CACHE: 'local:,remote:', NX_SKIP_NX_CACHE: 'true', NX_DAEMON: 'false' };

/** Fills the folder of a run, and gives the environment that makes the command use it. */
function prepare(folder: string, plan: Plan): NodeJS.ProcessEnv {
  const write = (name: string, content: string): void => fs.writeFileSync(join(folder, name), content, { mode: 0o755 });
  const path = (name: string): string => JSON.stringify(join(folder, name));
  const reporter = plan.isReplay ? '' : ` --test-reporter=${path('nodeTest.cjs')} --test-reporter-destination=stdout`;
  const options = `--require ${path('preload.cjs')}${reporter}`;
  const [preload, ...args] = [join(__dirname, 'find-preload.cjs'), folder, options].map((one) => JSON.stringify(one));

  write(PLAN_FILE, JSON.stringify(plan));
  write(EVENTS_FILE, '');
  write('preload.cjs', `module.exports = require(${preload}).start(${args});`);
  for (const name of PLUGINS) write(`${name}.cjs`, `module.exports = require('./preload.cjs').${name};`);
  // A script that sets NODE_OPTIONS drops the preload. This `node` comes first on PATH, and puts it back.
  fs.mkdirSync(join(folder, 'bin'));
  const restore = `case "$NODE_OPTIONS" in *${shellWord(folder)}*) ;; *) export NODE_OPTIONS=${shellWord(options)}" $NODE_OPTIONS";; esac`;
  write('bin/node', `#!/bin/sh\n${restore}\nexec ${shellWord(process.execPath)} "$@"\n`);

  const { NODE_OPTIONS = '', PATH } = process.env;
  return {
    ...process.env,
    ...NO_TASK_CACHES,
    NODE_OPTIONS: `${options} ${NODE_OPTIONS}`,
    PATH: join(folder, 'bin') + delimiter + PATH,
  };
}

/** Gives false if the group is gone. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

async function endGroup(pid: number, signal: NodeJS.Signals): Promise<void> {
  signalGroup(pid, signal);
  for (let waited = 0; waited < GRACE && signalGroup(pid, 0); waited += 25) await sleep(25);
  signalGroup(pid, 'SIGKILL');
}

async function runToEnd(
  [program, ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
  output: number | 'inherit',
  stop: AbortSignal,
  patience: number,
): Promise<number> {
  // In a group of its own, so that all it starts can be ended, and with no input, so that no runner watches.
  const child = spawn(program!, args, { env, stdio: ['ignore', output, output], detached: true });
  const timer = setTimeout(() => child.kill('SIGKILL'), patience);
  try {
    const [code] = await once(child, 'exit', { signal: stop });
    return code ?? 1;
  } catch (error) {
    if (stop.aborted) throw stop.reason;
    const why =
      (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such command' : (error as Error).message;
    throw new UsageError(
      `Could not run ${quote(program!)}: ${why}. Give the command that runs your tests, unquoted, as in: npx orderless find -- npm test`,
    );
  } finally {
    clearTimeout(timer);
    if (child.pid) await endGroup(child.pid, stop.aborted ? 'SIGINT' : 'SIGTERM');
  }
}

async function readEvents(folder: string, onEvent: Emit): Promise<void> {
  for await (const line of createInterface({ input: fs.createReadStream(join(folder, EVENTS_FILE)) })) {
    // A process that was killed may have left half a line.
    if (!line.endsWith('}')) continue;
    const event: Event = JSON.parse(line);
    if (event.type === 'group') await endGroup(event.pid, 'SIGTERM');
    else onEvent(event);
  }
}

/** Rejects with the reason of `stop`, if that comes first. After `patience` milliseconds, the command is ended as failed. */
export async function launch(
  command: readonly string[],
  plan: Plan,
  stop: AbortSignal,
  onEvent: Emit,
  patience = 2 ** 31 - 1,
): Promise<Ending> {
  stop.throwIfAborted();
  if (process.platform === 'win32')
    throw new UsageError('This command needs process groups, which Windows lacks. Run it in WSL.');
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'orderless-find-')));
  const log = join(folder, 'output');
  const output = fs.openSync(log, 'a');
  try {
    const env = prepare(folder, plan);
    const ending = runToEnd(command, env, plan.isReplay ? 'inherit' : output, stop, patience);
    const exitCode = await ending.finally(() => readEvents(folder, onEvent));
    return {
      exitCode,
      output: await text(fs.createReadStream(log, { start: Math.max(0, fs.statSync(log).size - 4000) })),
    };
  } finally {
    fs.closeSync(output);
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

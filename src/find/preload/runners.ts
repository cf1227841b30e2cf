// Sees that this process is a test runner, at any depth of scripts, and changes its flags: it must report to us, run
// once and to the end, exit even if a red test has left a connection open, and write nothing into the project.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { Plan, Plugin } from '../protocol';

/** Set for all that a runner starts. A runner that a test starts is no part of the suite. */
export const IN_RUNNER = 'ORDERLESS_IN_RUNNER';

interface Runner {
  readonly script: RegExp;
  /** The user's flags that must go. */
  readonly dropped: RegExp;
  added(plan: Plan, plugin: (name: Plugin) => string, folder: string): string[];
}

const flags = (names: string): RegExp => new RegExp(`^--?(?:no-)?(?:${names})(?:=|$)`);

const RUNNERS: readonly Runner[] = [
  {
    script: /\/jest(?:-cli)?\/bin\/jest\.js$/,
    dropped: flags(
      'u|updateSnapshot|update-snapshot|watch(?:All)?|coverage|collectCoverage|ci|forceExit|b|bail|json|outputFile|reporters',
    ),
    added: ({ files }, plugin) => [
      ...[
        '--ci',
        '--forceExit',
        '--bail=0',
        '--coverage=false',
        '--reporters=default',
        `--reporters=${plugin('jest')}`,
      ],
      ...(files ? [`--filter=${plugin('jestFilter')}`, '--passWithNoTests'] : []),
    ],
  },
  {
    script: /\/vitest\/vitest\.mjs$/,
    dropped: flags('u|update|w|watch|run|coverage(?:.enabled)?|cache|bail|reporter|outputFile[.\\w-]*'),
    added: (_, plugin) => [
      ...['--run', '--bail=0', '--coverage.enabled=false', '--no-cache'],
      ...['--reporter=default', `--reporter=${plugin('vitest')}`],
    ],
  },
  {
    script: /\/mocha\/bin\/_?mocha(?:\.js)?$/,
    dropped: flags('b|bail|w|watch|R|reporter'),
    added: ({ isReplay }, plugin) => [
      '--no-bail',
      '--no-watch',
      '--exit',
      `--reporter=${isReplay ? 'spec' : plugin('mocha')}`,
    ],
  },
  {
    script: /\/(?:@playwright\/test|playwright)\/cli\.js test$/,
    dropped: flags('u|update-snapshots|x|reporter'),
    added: ({ files }, plugin, folder) => [
      ...['--update-snapshots=none', '--max-failures=0', `--output=${join(folder, 'playwright')}`],
      `--reporter=list,${plugin('playwright')}`,
      // It takes each path for a RegExp.
      ...(files ? ['--pass-with-no-tests', ...files.map((file) => file.replace(/\W/g, '\\$&'))] : []),
    ],
  },
];

/** Whether an argument is a value of the flag before it. Jest's `--reporters` takes all up to the next flag. */
function isValue(arg: string, flag: string, position: number): boolean {
  if (flag.includes('=') || arg.startsWith('-')) return false;
  if (flag === '--reporters') return true;
  return (
    position === 1 &&
    (/reporter|outputFile|^-R/.test(flag) || /^(?:\d+|true|false|all|changed|missing|new|none)$/.test(arg))
  );
}

function without(args: readonly string[], dropped: RegExp): string[] {
  const kept: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const start = at;
    if (!dropped.test(args[at]!)) kept.push(args[at]!);
    else while (at + 1 < args.length && isValue(args[at + 1]!, args[start]!, at + 1 - start)) at++;
  }
  return kept;
}

function enterRunner(): void {
  process.env[IN_RUNNER] = '1';
  process.env.NODE_OPTIONS = process.env.NODE_OPTIONS?.replace(/--test-reporter="[^"]*nodeTest.cjs" \S+/, '') ?? '';
}

/**
 * node:test reads its flags before any code runs, so it is started again if some must go. It is not given
 * `--test-force-exit`, which loses results.
 */
function prepareNodeTest({ files }: Plan, script: string): void {
  const { execArgv, argv } = process;
  const dropped = flags('watch|test-update-snapshots|experimental-test-coverage|test-reporter(?:-destination)?');
  const kept = without(execArgv, dropped);
  if (execArgv.some((arg) => arg.startsWith('--test')) && kept.length < execArgv.length) {
    process.exit(spawnSync(process.execPath, [...kept, ...argv.slice(1)], { stdio: 'inherit' }).status ?? 1);
  }
  // This is set in the process of each test file.
  if (!process.env.NODE_TEST_CONTEXT) return;
  if (files && !files.includes(script)) process.exit(0);
  enterRunner();
}

/** Gives whether it is one of `RUNNERS`. */
export function prepareRunner(folder: string, plan: Plan): boolean {
  if (!isMainThread || process.env[IN_RUNNER]) return false;
  const [, given = '', ...args] = process.argv;
  const script = existsSync(given) ? realpathSync(given) : given;
  const runner = RUNNERS.find((one) => one.script.test(script) || one.script.test(`${script} ${args[0]}`));
  if (!runner) {
    prepareNodeTest(plan, script);
    return false;
  }

  enterRunner();
  const added = runner.added(plan, (name) => join(folder, `${name}.cjs`), folder);
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  process.argv.splice(2, end, ...without(args.slice(0, end), runner.dropped), ...added);
  return true;
}

import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { UsageError } from '../shared/errors';
import { quote } from '../shared/text';
import type { Plan } from './protocol';
import type { OrderName } from './search/trial';

export const HELP = `Usage: npx orderless find [options] [--] [command]

Runs your tests (by default, npm test) with a database's rows in two orders, and names each query
whose order a test relies on.

  --json <file>          Also write the report as JSON
  --verbose              Show whole queries, every test, and each query that was left alone
  --ignore <id or text>  Leave a query alone. May be repeated
  --shuffles <n>         Run the suite n more times, with shuffled rows. Default 0
  --budget <minutes>     The time for the search after the whole runs. Default 10

Usage: npx orderless replay <ids, or all> [options] [--] [command]

Runs your tests once, in the order that fails them. The report of find gives the line to run.

  --order <order>        Of those queries: reversed (the default), given, or a seed
  --real-clock           Do not hold the clock
  --ignore <id or text>  As above`;

export interface FindRequest {
  readonly action: 'find';
  readonly command: readonly string[];
  readonly json: string | undefined;
  readonly isVerbose: boolean;
  readonly ignore: readonly string[];
  readonly shuffles: number;
  /** In milliseconds. */
  readonly budget: number;
}

type Request = FindRequest | { action: 'replay'; command: readonly string[]; plan: Plan } | { action: 'help' };
type Options = NonNullable<ParseArgsConfig['options']>;

const SHARED = { help: { type: 'boolean', short: 'h' }, ignore: { type: 'string', multiple: true } } as const;
const FIND = {
  ...SHARED,
  json: { type: 'string' },
  verbose: { type: 'boolean' },
  shuffles: { type: 'string', default: '0' },
  budget: { type: 'string', default: '10' },
} as const;
const REPLAY = {
  ...SHARED,
  order: { type: 'string', default: 'reversed' },
  'real-clock': { type: 'boolean' },
} as const;

function refuse(problem: string): never {
  throw new UsageError(`${problem}\nSee npx orderless --help.`);
}

/** The command starts after `--`, or at the first word that is not ours. Its own flags are not read. */
function split<O extends Options>(args: string[], options: O, ownWords: number) {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const words = tokens.filter(({ kind }) => kind === 'positional');
  const end = Math.min(words[ownWords]?.index ?? args.length, args.includes('--') ? args.indexOf('--') : args.length);
  const command = args.slice(args[end] === '--' ? end + 1 : end);
  try {
    const own = parseArgs({ args: args.slice(0, end), options, allowPositionals: true });
    return { ...own, command: command.length > 0 ? command : ['npm', 'test'] };
  } catch (error) {
    // The rest of its message tells where to put a positional argument, and would mislead.
    return refuse(
      (error as Error).message.replace(/\. To specify.*/s, '. Flags for your tests go after their command.'),
    );
  }
}

function readIgnore(ignore: readonly string[] = []): readonly string[] {
  return ignore.includes('') ? refuse("--ignore takes a query's id, or a part of its text.") : ignore;
}

function checkWritable(file: string): void {
  try {
    accessSync(`${dirname(file)}/.`, constants.W_OK);
    if (file !== '' && !statSync(file, { throwIfNoEntry: false })?.isDirectory()) return;
  } catch {}
  refuse(`--json takes a file in a folder that exists and can be written to. Received ${quote(file)}.`);
}

function readFind(args: string[]): Request {
  const { values, command } = split(args, FIND, 0);
  const { help, json, verbose = false, ignore, shuffles, budget } = values;
  if (help) return { action: 'help' };
  if (!/^\d+$/.test(shuffles)) refuse(`--shuffles takes a whole number. Received ${quote(shuffles)}.`);
  if (!/^\d*\.?\d+$/.test(budget)) refuse(`--budget takes a number of minutes. Received ${quote(budget)}.`);
  if (json !== undefined) checkWritable(json);
  const numbers = { shuffles: Number(shuffles), budget: Math.ceil(Math.min(Number(budget), 1e4) * 60_000) };
  return { action: 'find', command, json, isVerbose: verbose, ignore: readIgnore(ignore), ...numbers };
}

function readReplay(args: string[]): Request {
  const { values, positionals, command } = split(args, REPLAY, 1);
  const [ids = ''] = positionals;
  if (values.help) return { action: 'help' };
  if (!/^(?:all|[\da-f]{8}(?:,[\da-f]{8})*)$/.test(ids)) {
    refuse(`replay takes the ids that find reported, as in replay 5c1e09aa, or the word all. Received ${quote(ids)}.`);
  }
  if (!/^(?:given|reversed|\d+)$/.test(values.order)) {
    refuse(`--order takes reversed, given or a whole number. Received ${quote(values.order)}.`);
  }
  const order = values.order as OrderName;
  const others: OrderName = order === 'given' ? 'reversed' : 'given';
  const orders = ids === 'all' ? { order } : { order: others, except: { ids: ids.split(','), order } };
  const plan = { ...orders, holdsClock: !values['real-clock'], ignore: readIgnore(values.ignore), isReplay: true };
  return { action: 'replay', command, plan };
}

export function readArguments([action, ...args]: string[]): Request {
  if (action === 'find') return readFind(args);
  if (action === 'replay') return readReplay(args);
  if (action === '--help' || action === '-h' || action === 'help') return { action: 'help' };
  return refuse(
    `${action === undefined ? 'Give a command' : `There is no command ${quote(action)}`}. Try: npx orderless find`,
  );
}

// What keeps a green result from meaning that all was checked. Each doubt says why, and what to try.
import { existsSync, readFileSync } from 'node:fs';
import { count } from '../../shared/text';
import type { FindRequest } from '../arguments';
import { type CommandSuite, describeOrder, type Run } from '../command-suite';
import { DRIVER_PACKAGES } from '../drivers';
import { nameOf, type Test } from '../tests';
import { replayLine } from './report';

export const testsOf = ({ verdicts }: Run): Test[] => [...verdicts.keys()].filter(({ isFile }) => !isFile);

export function ranInBothOrders([given, reversed]: readonly Run[]): Test[] {
  return given && reversed ? testsOf(given).filter((test) => reversed.verdicts.has(test)) : [];
}

export function doubtsAbout(runs: readonly Run[], suite: CommandSuite, request: FindRequest): string[] {
  const doubts = [...suite.unpatched].map((message) => `A driver could not be reached: ${message}`);
  const toSee = ({ trial }: Run): string =>
    `To see its output: ${replayLine([], { failing: trial.order, passing: 'given', holdsClock: true }, request)}`;

  if (runs.length > 0 && suite.reached.size === 0) {
    const names = [...Object.keys(DRIVER_PACKAGES), 'node:sqlite'];
    doubts.push(
      `No database driver was reached, so no order was changed. These can be: ${names.join(', ')}.\n` +
        '  The command itself must start the code that sends the queries, with a driver that is neither mocked nor bundled.',
    );
  }

  const crashed = runs.find(({ hasCrashed }) => hasCrashed);
  if (crashed) {
    doubts.push(
      `With ${describeOrder(crashed.trial)}, the command crashed, hung, or failed outside its tests.\n  ${toSee(crashed)}`,
    );
  }

  const inBoth = new Set(ranInBothOrders(runs));
  const inOne = runs.length < 2 ? [] : [...new Set(runs.flatMap(testsOf))].filter((test) => !inBoth.has(test));
  if (inOne[0]) {
    doubts.push(
      `${count(inOne.length, 'test')} ran in only one order, such as ${nameOf(inOne[0])}.\n` +
        '  Let the command go on after a failure, as with pnpm -r --no-bail or turbo --continue, or mend the red tests first.',
    );
  }
  return doubts;
}

export function warningsAbout({ reached }: CommandSuite): string[] {
  if (reached.size === 0 || !existsSync('package.json')) return [];
  const text = readFileSync('package.json', 'utf8');
  return Object.entries(DRIVER_PACKAGES)
    .filter(([key, { name }]) => new RegExp(`"${key}"\\s*:\\s*"`).test(text) && !reached.has(name))
    .map(([key]) => `Warning: package.json names ${key}, but no query was seen to go through it.`);
}

import { Comparison } from '../compare/comparison';
import { rethrowPredicateError } from '../compare/predicate-errors';
import { PARTIAL_RULES } from '../compare/rules';
import { Differences } from '../report/differences';
import { writeReceived } from '../report/item-list';
import type { Page } from '../report/page';
import { receivedList, rejectExpectedPromise } from './arguments';
import type { Check } from './check';
import { type Comparable, toComparable } from './comparable';
import { readBy } from './keys';

interface Ranked {
  readonly item: unknown;
  readonly key: unknown;
  readonly place: Comparable;
}

interface Contest {
  readonly superlative: 'greatest' | 'least';
  readonly label: string;
  readonly ranked: readonly Ranked[];
  readonly expected: unknown;
  readonly comparison: Comparison;
}

const scope = PARTIAL_RULES.root;

export const hasMaxBy: Check = hasBestBy('hasMaxBy', 'greatest');
export const hasMinBy: Check = hasBestBy('hasMinBy', 'least');

function hasBestBy(name: string, superlative: Contest['superlative']): Check {
  return {
    name,
    parameters: ['by', 'expected'],
    run(runner, received, by, expected) {
      const { label, keysOf } = readBy(by);
      rejectExpectedPromise(expected);
      const items = receivedList(received);
      const keys = keysOf(items);
      const ranked = toComparable(keys, label).map((place, at) => ({ item: items[at], key: keys[at], place }));
      const contest = { superlative, label, ranked, expected, comparison: new Comparison(PARTIAL_RULES, runner) };

      const best = bestOf(ranked, contest);
      const pass = fitting(best, contest).length > 0;
      if (!pass) rethrowPredicateError(itemsOf(best), [expected], scope, contest.comparison);
      return { pass, explain: (page) => explain(page, contest, best, pass) };
    },
  };
}

function bestOf(ranked: readonly Ranked[], { superlative }: Contest): Ranked[] {
  if (ranked.length === 0) return [];
  const beats = (a: Ranked, b: Ranked): boolean => (superlative === 'greatest' ? a.place > b.place : a.place < b.place);
  const top = ranked.reduce((best, one) => (beats(one, best) ? one : best));
  return ranked.filter((one) => !beats(top, one));
}

function fitting(ranked: readonly Ranked[], { comparison, expected }: Contest): Ranked[] {
  return ranked.filter(({ item }) => comparison.equal(item, expected, scope));
}

function itemsOf(ranked: readonly Ranked[]): unknown[] {
  return ranked.map(({ item }) => item);
}

function explain(page: Page, contest: Contest, best: readonly Ranked[], pass: boolean): void {
  const { superlative, label, expected } = contest;
  if (best.length === 0) {
    page.line(`The list is empty, so no ${label} is the ${superlative}.`);
    return;
  }
  const differences = new Differences(page, contest.comparison);
  const { printer } = differences;
  // Keys that tie may still print differently, as 0 and -0 do.
  const keyOf = (tied: readonly Ranked[]): string =>
    printer.print(tied.map(({ key }) => key).reduce((a, b) => (printer.order.compare(a, b) <= 0 ? a : b)));
  const outcome = `${pass ? 'an' : 'no'} item with it fits ${page.style.expected(printer.print(expected))}`;
  page.line(`The ${superlative} ${label} is ${keyOf(best)}, and ${outcome}.`);
  writeReceived(page, printer, `With the ${superlative}`, itemsOf(pass ? fitting(best, contest) : best), scope);
  if (pass) return;

  const nearest = bestOf(fitting(contest.ranked, contest), contest);
  if (nearest.length > 0) {
    writeReceived(page, printer, `Fitting, but at best with ${keyOf(nearest)}`, itemsOf(nearest), scope);
    return;
  }
  page.gap();
  page.line('No other item fits it either.');
  if (best.length > 1) page.line(`Of those with the ${superlative}, one differs in this:`);
  const [actual] = printer.order.sort(itemsOf(best), scope);
  page.indented(() => differences.write({ actual, expected, scope, path: '' }));
}

// What `hasMaxBy` and `hasMinBy` share.
import { type Compared, counterpartsIn, findAny } from '../equality/compare';
import { PARTIAL_RULES } from '../equality/rules';
import type { Runner } from '../equality/runner';
import { Differences } from '../report/differences';
import { writeItems } from '../report/lists';
import type { Page } from '../report/page';
import { receivedList, rejectExpectedPromise } from './arguments';
import type { Verdict } from './define';
import { type By, type Comparable, readBy, toComparable } from './keys';

type Superlative = 'greatest' | 'least';

interface Ranked {
  readonly item: unknown;
  readonly key: unknown;
  readonly place: Comparable;
}

interface Ranking {
  readonly superlative: Superlative;
  readonly label: string;
  readonly ranked: readonly Ranked[];
  readonly best: readonly Ranked[];
}

export function rankingFor(superlative: Superlative) {
  return (runner: Runner, received: Iterable<unknown>, by: By<never>, expected: unknown): Verdict => {
    const { label, keysOf } = readBy(by);
    rejectExpectedPromise(expected);
    const items = receivedList(received);
    const keys = keysOf(items);
    const ranked = toComparable(keys, label).map((place, at) => ({ item: items[at], key: keys[at], place }));
    const best = bestOf(ranked, superlative);
    const found = findAny(itemsOf(best), [expected], PARTIAL_RULES, runner);
    return { pass: found.isMatch, explain: (page) => explain(page, { superlative, label, ranked, best }, found) };
  };
}

function bestOf(ranked: readonly Ranked[], superlative: Superlative): Ranked[] {
  if (ranked.length === 0) return [];
  const beats = (a: Ranked, b: Ranked): boolean => (superlative === 'greatest' ? a.place > b.place : a.place < b.place);
  const top = ranked.reduce((best, one) => (beats(one, best) ? one : best));
  return ranked.filter((one) => !beats(top, one));
}

function itemsOf(ranked: readonly Ranked[]): unknown[] {
  return ranked.map(({ item }) => item);
}

function explain(
  page: Page,
  { superlative, label, ranked, best }: Ranking,
  { isMatch, lists, comparison }: Compared,
): void {
  if (best.length === 0) {
    page.line(`The list is empty, so no ${label} is the ${superlative}.`);
    return;
  }
  const report = new Differences(page, comparison);
  const { printer } = report;
  const {
    expected: [expected],
    scope,
  } = lists;
  const fitting = (some: readonly Ranked[]): Ranked[] =>
    counterpartsIn({ lists: { ...lists, actual: itemsOf(some) }, comparison }).map((at) => some[at]!);
  // Keys that tie may still print differently, as 0 and -0 do.
  const keyOf = (tied: readonly Ranked[]): string =>
    printer.print(tied.map(({ key }) => key).reduce((a, b) => (printer.order.compare(a, b) <= 0 ? a : b)));
  const outcome = `${isMatch ? 'an' : 'no'} item with it fits ${page.style.expected(printer.print(expected))}`;
  page.line(`The ${superlative} ${label} is ${keyOf(best)}, and ${outcome}.`);
  writeItems(report, `With the ${superlative}`, itemsOf(isMatch ? fitting(best) : best), scope);
  if (isMatch) return;

  const nearest = bestOf(fitting(ranked), superlative);
  if (nearest.length > 0) {
    writeItems(report, `Fitting, but at best with ${keyOf(nearest)}`, itemsOf(nearest), scope);
    return;
  }
  page.gap();
  page.line('No other item fits it either.');
  if (best.length > 1) page.line(`Of those with the ${superlative}, one differs in this:`);
  const [actual] = printer.order.sort(itemsOf(best), scope);
  page.indented(() => report.write({ actual, expected, scope, path: '' }));
}

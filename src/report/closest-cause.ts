import type { Cause } from '../causes/cause';
import { ASPECTS, type Aspect, type ExpectedCause } from '../causes/expectation';
import type { CauseJudge } from '../causes/match';
import { DEFAULT_RULES } from '../compare/rules';
import { isList } from '../kinds';
import { quote } from '../text';
import { contrast } from './diff-lines';
import { Differences } from './differences';
import type { Page } from './page';
import { describeDivergence } from './path-report';
import { Printer } from './printer';

const WEIGHTS: Readonly<Record<Aspect, number>> = { field: 3, code: 1, message: 2, value: 1, raw: 1 };

/** The first of the causes that agree most with `wanted`, where one that is still free wins a tie. */
export function closestCause(
  causes: readonly Cause[],
  wanted: ExpectedCause,
  judge: CauseJudge,
  isFree: (index: number) => boolean,
): Cause | undefined {
  const asked = ASPECTS.filter((aspect) => aspect in wanted.given);
  let best: { readonly cause: Cause; readonly score: number } | undefined;
  causes.forEach((cause, index) => {
    const credit = (aspect: Aspect): number =>
      judge.agrees(cause, wanted, aspect) ? 1 : likeness(cause, wanted, aspect) * 0.8;
    const score = asked.reduce((sum, aspect) => sum + WEIGHTS[aspect] * credit(aspect), isFree(index) ? 0.5 : 0);
    if (best === undefined || score > best.score) best = { cause, score };
  });
  return best?.cause;
}

/** From 0 to 1: the share of segments, or of words, that the two have in common. */
function likeness({ path, message }: Cause, { given, pattern }: ExpectedCause, aspect: Aspect): number {
  if (aspect === 'field' && path && isList(pattern)) return overlap(path, pattern);
  if (aspect !== 'message' || message === undefined || typeof given.message !== 'string') return 0;
  return overlap(message.split(' ', 50), given.message.split(' ', 50));
}

function overlap(a: readonly unknown[], b: readonly unknown[]): number {
  const known = new Set(a);
  return b.filter((one) => known.has(one)).length / Math.max(a.length, b.length, 1);
}

/** Says how each of field, code, message, value and raw differs, where it does. */
export function writeDisagreements(page: Page, cause: Cause, wanted: ExpectedCause, judge: CauseJudge): void {
  for (const aspect of ASPECTS.filter((one) => !judge.agrees(cause, wanted, one))) {
    const [actual, expected] = [cause[aspect], wanted.given[aspect]];
    if (aspect === 'value' || aspect === 'raw') {
      page.line(`${aspect} differs:`);
      const change = { actual, expected, scope: DEFAULT_RULES.root, path: '' };
      page.indented(() => new Differences(page, judge.comparisonFor(aspect)).write(change));
    } else if (aspect === 'field' && cause.path && wanted.pattern) {
      page.line(`field ${describeDivergence(cause.path, wanted.pattern)}`);
    } else {
      page.line(`${aspect} differs: ${describeText(actual, expected)}`);
    }
  }
}

function describeText(actual: unknown, expected: unknown): string {
  const printer = new Printer();
  if (actual === undefined) return `the cause has none, expected ${printer.print(expected)}`;
  if (typeof actual !== 'string' || typeof expected !== 'string') {
    return `${printer.print(actual)}, expected ${printer.print(expected)}`;
  }
  const [received, wanted] = contrast(quote(actual), quote(expected));
  const hint =
    expected !== '' && actual.includes(expected) ? '. A string must be the whole of it: use a RegExp for a part' : '';
  return `${received}, expected ${wanted}${hint}`;
}

// Shows two values that differ as wholes, on lines marked `-` and `+`.
import { diffLinesUnified } from '#dependencies';
import { isObject } from '../../shared/kinds';
import { count, escapeCodeUnits, firstDifference, quote, shorten } from '../../shared/text';
import type { Comparison } from '../equality/comparison';
import type { Rules } from '../equality/rules';
import { askTesters } from '../equality/runner';
import { isBytes } from '../values/content';
import { contentOf } from '../values/content-of';
import { isMatcher } from '../values/matcher';
import { printPrimitive } from '../values/print-primitive';
import { ABSENT, type Change } from './changes';
import { MASK } from './credentials';
import type { Omission, Position } from './omission';
import type { Page } from './page';
import { type Printer, WIDTH } from './printer';

/** jest-diff is quadratic, so it only ever sees this many lines a side. */
export const LINES_DIFFED = 200;
const LINES_SHOWN = 16;
const LEAD = 30;

const plain = (text: string): string => text;

/** What the writers of one comparison's message share. */
export interface Report {
  readonly page: Page;
  readonly printer: Printer;
  readonly comparison: Comparison;
  /** Inside the two values that are being written. */
  position: Position;
  /** Writes what differs inside two values. */
  write(change: Change): void;
  /** A report on the same page, for a part that is compared under other rules. */
  under(rules: Rules): Report;
}

export function labelOf(path: string): string {
  return path === '' ? '' : `${shorten(path, 120)}: `;
}

/** Prints two unequal values whole, so that the difference is visible. */
export function writeChange(report: Report, change: Change): void {
  const { page, printer, comparison } = report;
  const { scope, key, position = report.position } = change;
  const masked = (value: unknown, omission: Omission): unknown => {
    if (omission.hides(value)) return MASK;
    return typeof value === 'string' && !printer.secrets.isCoincidence(key, value)
      ? printer.secrets.mask(value)
      : value;
  };
  const [actual, expected] = [masked(change.actual, position.received), masked(change.expected, position.expected)];
  const label = labelOf(change.path);
  if (actual === ABSENT || expected === ABSENT) {
    const side = (value: unknown, omission: Omission): string[] =>
      value === ABSENT ? [] : [label + printer.print(value, scope, WIDTH, omission)];
    writeDiff(page, side(expected, position.expected), side(actual, position.received));
  } else if (isMultiline(actual) && isMultiline(expected) && actual !== expected) {
    writeTextChange(page, label, expected.split('\n'), actual.split('\n'));
  } else {
    const [wanted, received] = printBoth(printer, { ...change, actual, expected }, position);
    const note = wanted === received ? ' (prints the same, but is not equal)' : '';
    writeDiff(page, [label + wanted], [label + received + note]);
    if (note) page.line(`  because ${whyUnequal(change, wanted, comparison)}`);
  }
}

/** Explains why two values that both print as `text` are unequal. */
function whyUnequal({ actual, expected }: Change, text: string, comparison: Comparison): string {
  if (askTesters(actual, expected, comparison.runner) === false) return 'an equality tester says so';
  if (isMatcher(expected)) return 'the matcher rejects it';
  if (text.includes(MASK)) return 'they differ in what is masked';
  return 'a function, a symbol, a class or an object that shows no content equals only itself';
}

function printBoth(printer: Printer, { actual, expected, scope }: Change, position: Position): [string, string] {
  if (!isObject(actual) && !isObject(expected) && !isMatcher(expected))
    return contrast(printPrimitive(expected), printPrimitive(actual));
  const [left, right] = [expected, actual].map((value) => (isObject(value) ? contentOf(value, scope) : undefined));
  // A long URL or decimal is printed in full, and then cut where it differs.
  const isOneText = [left, right].every((content) => content?.printValue || content?.atom);
  const width = isOneText ? Number.POSITIVE_INFINITY : WIDTH;
  const wanted = printer.print(expected, scope, width, position.expected);
  const received = printer.print(actual, scope, width, position.received);
  const [a, b] = [left?.atom, right?.atom];
  const at = isBytes(a?.value) && isBytes(b?.value) ? (firstDifference(a.value, b.value) ?? 0) : 0;
  if (at >= 8 && wanted !== MASK && received !== MASK) return [a!.print(at), b!.print(at)];
  return isOneText ? contrast(wanted, received) : [wanted, received];
}

function isMultiline(value: unknown): value is string {
  return typeof value === 'string' && value.split('\n', 3).length === 3;
}

function writeTextChange(page: Page, label: string, expected: readonly string[], received: readonly string[]): void {
  const first = firstDifference(expected, received) ?? 0;
  const from = Math.max(0, first - 1);
  const print = (lines: readonly string[]): string[] =>
    lines.slice(from, from + LINES_DIFFED).map((line) => shorten(quote(line), WIDTH));
  const [wanted, found] = [print(expected), print(received)];
  if (first < expected.length && first < received.length) {
    [wanted[first - from], found[first - from]] = contrast(quote(expected[first]!), quote(received[first]!));
  }
  page.line(`${label}the text differs from line ${count(first + 1)}:`);
  page.indented(() => writeDiff(page, wanted, found));
}

/** Writes the diff of two lists of lines, with one line of context. */
export function writeDiff(page: Page, expected: readonly string[], received: readonly string[]): void {
  const drawn = diffLinesUnified([...expected], [...received], {
    // By default jest-diff picks its own colours and ignores NO_COLOR.
    aColor: page.style.expected,
    bColor: page.style.received,
    commonColor: plain,
    patchColor: () => '…',
    changeColor: plain,
    changeLineTrailingSpaceColor: plain,
    commonLineTrailingSpaceColor: plain,
    omitAnnotationLines: true,
    expand: false,
    contextLines: 1,
  });
  page.hasDiff = true;
  const lines = drawn.split('\n');
  for (const line of lines.slice(0, LINES_SHOWN)) page.line(line);
  if (lines.length > LINES_SHOWN) page.line(`… and ${count(lines.length - LINES_SHOWN, 'more line')}`);
}

/** Cuts two texts to the part where they first differ, and escapes their characters if they would look the same. */
export function contrast(a: string, b: string): [string, string] {
  const from = Math.max(a.length, b.length) > WIDTH ? Math.max(0, (firstDifference(a, b) ?? 0) - LEAD) : 0;
  const [x, y] = [excerpt(a, from), excerpt(b, from)];
  return x !== y && x.normalize('NFKC') === y.normalize('NFKC') ? [escapeNonAscii(x), escapeNonAscii(y)] : [x, y];
}

function excerpt(text: string, from: number): string {
  const part = text.slice(from, from + WIDTH).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${from > 0 ? '…' : ''}${part}${from + WIDTH < text.length ? '…' : ''}`;
}

function escapeNonAscii(text: string): string {
  return text.replace(/[^ -~\u2026]/g, escapeCodeUnits);
}

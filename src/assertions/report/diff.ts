// Shows two values that differ as wholes, on lines marked `-` and `+`.
import { diffLinesUnified } from '#dependencies';
import { isObject } from '../../shared/kinds';
import { count, escapeCodeUnits, firstDifference, shorten } from '../../shared/text';
import type { Comparison } from '../equality/comparison';
import type { Rules } from '../equality/rules';
import { isBytes } from '../values/content';
import { contentOf } from '../values/content-of';
import { ABSENT, type Change } from './changes';
import { MASK } from './credentials';
import type { Position } from './omission';
import type { Page, Side } from './page';
import { type Printer, WIDTH } from './printer';

const LINES_SHOWN = 16;
const LEAD = 30;
const WIDEST_OBJECT = 100_000;
const UNSEEN = 'a matcher or an equality tester rejects it, or it equals only itself, as a function or a symbol does';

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
  /** Does so for the first few changes, and counts the rest. */
  writeAll(changes: readonly Change[]): void;
  /** A report on the same page, for a part that is compared under other rules. */
  under(rules: Rules): Report;
}

export function labelOf(path: string): string {
  return path === '' ? '' : `${shorten(path, 120)}: `;
}

/** Prints two unequal values whole, so that the difference is visible. */
export function writeChange(report: Report, change: Change): void {
  const { page, printer } = report;
  const { actual, expected, scope, position = report.position } = change;
  const label = labelOf(change.path);
  const print = (side: Side, width = WIDTH): string =>
    printer.print(side === 'expected' ? expected : actual, scope, width, position[side]);
  if (expected === ABSENT) writeDiff(page, [], [label + print('received')]);
  else if (actual === ABSENT) writeDiff(page, [label + print('expected')], []);
  else {
    const [wanted, received] = printBoth(change, print);
    const note = wanted === received ? ' (prints the same, but is not equal)' : '';
    writeDiff(page, [label + wanted], [label + received + note]);
    if (note) page.line(`  because ${wanted.includes(MASK) ? 'they differ in what is masked' : UNSEEN}`);
  }
}

/** A long text, URL or run of bytes is shown from where it differs. */
function printBoth(change: Change, print: (side: Side, width?: number) => string): [string, string] {
  const { actual, expected, scope } = change;
  const inFull = (width: number): [string, string] => contrast(print('expected', width), print('received', width));
  if (!isObject(actual) && !isObject(expected)) return inFull(Number.POSITIVE_INFINITY);
  const [wanted, received] = [print('expected'), print('received')];
  const [a, b] = [expected, actual].map((value) => (isObject(value) ? contentOf(value, scope).atom : undefined));
  const at = isBytes(a?.value) && isBytes(b?.value) ? (firstDifference(a.value, b.value) ?? 0) : 0;
  if (at >= 8 && !wanted.includes(MASK) && !received.includes(MASK)) return [a!.print(at), b!.print(at)];
  return wanted === received ? inFull(WIDEST_OBJECT) : [wanted, received];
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

import { contentOf } from '../compare/content';
import { firstDifference } from '../compare/equal';
import { isMatcher } from '../compare/matcher';
import type { Scope } from '../compare/scope';
import { isObject } from '../kinds';
import { count, quote, shorten } from '../text';
import { contrast, LINES_DIFFED, writeDiff } from './diff-lines';
import type { Page } from './page';
import { printAtom, printBytes, printPrimitive } from './print-leaf';
import { type Printer, WIDTH } from './printer';

/** One side of a change that has no such property or item. */
export const ABSENT = Symbol('absent');

export interface Change {
  readonly actual: unknown;
  readonly expected: unknown;
  readonly scope: Scope;
  readonly path: string;
}

export function labelOf(path: string): string {
  return path === '' ? '' : `${shorten(path, 120)}: `;
}

/** Shows two values that differ as wholes, in such a way that the difference can be seen. */
export function writeChange(page: Page, printer: Printer, change: Change): void {
  const { actual, expected, scope } = change;
  const label = labelOf(change.path);
  if (actual === ABSENT || expected === ABSENT) {
    const side = (value: unknown): string[] => (value === ABSENT ? [] : [label + printer.print(value, scope)]);
    writeDiff(page, side(expected), side(actual));
  } else if (isMultiline(actual) && isMultiline(expected)) {
    writeTextChange(page, label, expected.split('\n'), actual.split('\n'));
  } else {
    const [wanted, received] = printBoth(printer, change);
    const note = wanted === received ? ' (prints the same, but is not equal)' : '';
    writeDiff(page, [label + wanted], [label + received + note]);
  }
}

function printBoth(printer: Printer, { actual, expected, scope }: Change): [string, string] {
  const [wanted, received] = [printer.print(expected, scope), printer.print(actual, scope)];
  if (isMatcher(expected) || isObject(actual) !== isObject(expected)) return [wanted, received];
  if (!isObject(actual) || !isObject(expected)) return contrast(printPrimitive(expected), printPrimitive(actual));
  const [a, b] = [contentOf(expected, scope), contentOf(actual, scope)];
  if (a.kind === 'atom' && b.kind === 'atom' && !Object.is(a.value, b.value))
    return contrast(printAtom(a), printAtom(b));
  const at = a.kind === 'bytes' && b.kind === 'bytes' ? (firstDifference(a.bytes, b.bytes) ?? 0) : 0;
  if (a.kind === 'bytes' && b.kind === 'bytes' && at > 8) return [printBytes(a, at), printBytes(b, at)];
  return [wanted, received];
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

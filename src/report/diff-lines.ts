import { diffLinesUnified } from 'jest-diff';
import { firstDifference } from '../compare/equal';
import { count, escapeCodeUnits } from '../text';
import type { Page } from './page';
import { WIDTH } from './printer';

/** jest-diff is quadratic, so it only ever sees this many lines a side. */
export const LINES_DIFFED = 200;
const LINES_SHOWN = 16;
const LEAD = 30;

const plain = (text: string): string => text;

/** Draws the difference between two runs of lines, with a line of context. */
export function writeDiff(page: Page, expected: readonly string[], received: readonly string[]): void {
  const drawn = diffLinesUnified([...expected], [...received], {
    // Left alone, jest-diff picks its own colours and pays no heed to NO_COLOR.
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

/** Two texts, cut to the stretch where they first differ, and spelled out if they would look the same. */
export function contrast(a: string, b: string): [string, string] {
  const from = Math.max(a.length, b.length) > WIDTH ? Math.max(0, (firstDifference(a, b) ?? 0) - LEAD) : 0;
  const [x, y] = [excerpt(a, from), excerpt(b, from)];
  return x !== y && x.normalize('NFKC') === y.normalize('NFKC') ? [spellOut(x), spellOut(y)] : [x, y];
}

function excerpt(text: string, from: number): string {
  const part = text.slice(from, from + WIDTH).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${from > 0 ? '…' : ''}${part}${from + WIDTH < text.length ? '…' : ''}`;
}

function spellOut(text: string): string {
  return text.replace(/[^ -~…]/g, escapeCodeUnits);
}

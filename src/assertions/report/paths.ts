import { isList } from '../../shared/kinds';
import { shorten, visible } from '../../shared/text';
import { diverge } from '../paths/match-path';
import { ANY_ONE, type ParsedPattern, type Step } from '../paths/parse-pattern';
import { printPath } from '../paths/print-path';
import { isSegment, type Segment } from '../paths/segment';
import { printPrimitive } from '../values/print-primitive';
import { contrast, type Report } from './diff';

/** A path or pattern as it can be pasted into a test. */
export function showPath(path: ParsedPattern): string {
  return shorten(isList(path) ? printPath(path) || "''" : visible(String(path)), 300);
}

/** Says where a path first differs from a pattern that it does not fit: `differs at "a", expected "b"`. */
export function describeDivergence(path: readonly Segment[], pattern: ParsedPattern): string {
  const divergence = isList(pattern) ? diverge(path, pattern) : undefined;
  if (divergence === undefined) return `does not match ${showPath(pattern)}`;
  const { found, wanted } = divergence;
  const [received, expected] = contrast(showStep(found), showStep(wanted));
  if (found === undefined) return `ends where ${expected} was expected`;
  if (wanted === undefined) return `goes on with ${received} where the pattern ends; add .** to allow that`;
  return `differs at ${received}, expected ${expected}`;
}

/** Ends a message that shows a field whose name is in `ignore`, since the user may have meant it at any depth. */
export function writeNoteOnIgnore({ page, comparison }: Report): void {
  const names = comparison.rules.paths.flatMap(({ option, pattern }) =>
    option === 'ignore' && isList(pattern) && pattern.length === 1 && typeof pattern[0] === 'string' ? pattern[0] : [],
  );
  const name = names.find((one) => page.lines.some((line) => line.includes(` ${one}: `) || line.includes(`.${one}: `)));
  if (name === undefined || page.level > 0) return;
  page.gap();
  page.line(
    `In "ignore", '${showPath([name])}' is no deeper than each item. For any depth, write '**.${showPath([name])}'.`,
  );
}

function showStep(step: Step | undefined): string {
  if (isSegment(step)) return printPrimitive(step);
  return step === ANY_ONE ? 'one more segment' : '';
}

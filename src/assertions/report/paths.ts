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
  const [received, expected] = contrast(showStep(divergence.found), showStep(divergence.wanted));
  return `differs at ${received}, expected ${expected}`;
}

/** Ends a message that shows a field whose name is in `ignore`, since the user may have meant it at any depth. */
export function writeNoteOnIgnore({ page, comparison }: Report): void {
  for (const { option, pattern } of comparison.rules.paths) {
    const name = showPath(pattern);
    const isShown = page.lines.some((line) => line.includes(` ${name}: `) || line.includes(`.${name}: `));
    if (option !== 'ignore' || !/^[\w$]+$/.test(name) || !isShown || page.level > 0) continue;
    page.gap();
    page.line(`In "ignore", '${name}' is no deeper than each item. For any depth, write '**.${name}'.`);
  }
}

function showStep(step: Step | undefined): string {
  return isSegment(step) ? printPrimitive(step) : step === ANY_ONE ? 'one more segment' : 'the end';
}

import type { Rules } from '../equality/rules';
import { isList } from '../kinds';
import { ANY_DEPTH } from '../paths/parse-pattern';
import { isSegment } from '../paths/segment';
import { tryOut } from '../try-out';
import { type PathRule, Scope } from '../values/scope';
import type { Page } from './page';
import { showPath } from './paths';

/**
 * `ignore: ['id']` matches the `id` of each row, but no deeper `id`. Writes a hint if `'**.id'` would pass the check.
 */
export function writeIgnoreHint(page: Page, rules: Rules, passesUnder: (rules: Rules) => boolean): void {
  const passesWith = (wide: readonly PathRule[]): boolean => {
    const paths = rules.paths.map((rule) => (wide.includes(rule) ? atAnyDepth(rule) : rule));
    return tryOut(() => passesUnder({ ...rules, paths, root: Scope.root(paths, rules.deep) })) === true;
  };
  let needed = rules.paths.filter(startsWithName);
  if (needed.length === 0 || !passesWith(needed)) return;
  for (const rule of needed) {
    const others = needed.filter((other) => other !== rule);
    if (others.length > 0 && passesWith(others)) needed = others;
  }
  const list = (some: readonly PathRule[]): string => some.map(({ pattern }) => `'${showPath(pattern)}'`).join(', ');
  page.gap();
  page.line(
    `It would pass if "ignore" had ${list(needed.map(atAnyDepth))}, for any depth, in place of ${list(needed)}.`,
  );
}

function startsWithName({ option, pattern }: PathRule): boolean {
  return option === 'ignore' && isList(pattern) && isSegment(pattern[0]) && typeof pattern[0] !== 'number';
}

function atAnyDepth({ option, pattern }: PathRule): PathRule {
  return { option, pattern: isList(pattern) ? [ANY_DEPTH, ...pattern] : pattern };
}

import { isObject } from '../kinds';
import { partsIn } from './content-of';
import { ANY_ORDER } from './scope';
import { walk } from './walk';

/** Whether a value holds each of its objects once, some in two places, or some inside themselves. */
export function shapeOfLinks(root: unknown): 'tree' | 'shared' | 'cyclic' | 'endless' {
  const levels = new Map<unknown, number>();
  let spareLinks = 1;
  let isCyclic = false;
  const hasEnd = walk([{ value: root, scope: ANY_ORDER }], {
    visit(part, trail) {
      levels.set(part.value, trail.length);
      const links = partsIn(part).filter(({ value }) => isObject(value));
      spareLinks += links.length - 1;
      isCyclic ||= links.some(({ value }) => value === part.value || trail[levels.get(value) ?? -1] === value);
      return links.map(({ value }) => ({ value, scope: ANY_ORDER }));
    },
  });
  if (!hasEnd) return 'endless';
  return isCyclic ? 'cyclic' : spareLinks === 0 ? 'tree' : 'shared';
}

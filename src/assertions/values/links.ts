import { isList, isObject } from '../../shared/kinds';
import { MAX_DEPTH } from '../limits';
import type { Part } from './content';
import { partsIn } from './content-of';
import { ANY_ORDER } from './scope';
import { walk } from './walk';

/**
 * `tree` if each object occurs once, `shared` if some occur twice, `cyclic` if some contain themselves, and `endless`
 * if getters keep making new ones.
 */
export function shapeOfLinks(root: unknown): 'tree' | 'shared' | 'cyclic' | 'endless' {
  const levels = new Map<unknown, number>();
  let extraLinks = 1;
  let isCyclic = false;
  const hasEnd = walk([{ value: root, scope: ANY_ORDER }], {
    visit(part, trail) {
      levels.set(part.value, trail.length);
      const { value: owner } = part;
      const links = isList(owner)
        ? owner.filter(isObject).map((value) => ({ value }))
        : partsIn(part).filter(({ value }) => isObject(value));
      extraLinks += links.length - 1;
      isCyclic ||= links.some(({ value }) => value === part.value || trail[levels.get(value) ?? -1] === value);
      return links.map(({ value }) => ({ value, scope: ANY_ORDER }));
    },
  });
  if (!hasEnd) return 'endless';
  return isCyclic ? 'cyclic' : extraLinks === 0 ? 'tree' : 'shared';
}

/** Whether getters make a value infinitely deep, not counting the ignored parts. */
export function isEndless(root: Part): boolean {
  return !walk([root], { visit: (part) => (isObject(part.value) ? partsIn(part) : []) });
}

/** Finds whether a cycle can be reached from a value, and caches the answer for every object on the way. */
export class CycleSearch {
  /** An object is marked cyclic while it is being searched, since reaching it again means that there is a cycle. */
  private readonly known = new Map<unknown, boolean>();

  finds(value: unknown, depth = 0): boolean {
    if (!isObject(value)) return false;
    if (!this.known.has(value)) {
      this.known.set(value, true);
      const leadsToOne = (part: Part): boolean => this.finds(part.value, depth + 1);
      this.known.set(value, depth > MAX_DEPTH || partsIn({ value, scope: ANY_ORDER }).some(leadsToOne));
    }
    return this.known.get(value)!;
  }
}

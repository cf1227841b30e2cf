import { isList, isObject } from '../kinds';
import { MAX_DEPTH } from '../limits';
import type { Part } from './content';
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
      const { value: owner } = part;
      const links = isList(owner)
        ? owner.filter(isObject).map((value) => ({ value }))
        : partsIn(part).filter(({ value }) => isObject(value));
      spareLinks += links.length - 1;
      isCyclic ||= links.some(({ value }) => value === part.value || trail[levels.get(value) ?? -1] === value);
      return links.map(({ value }) => ({ value, scope: ANY_ORDER }));
    },
  });
  if (!hasEnd) return 'endless';
  return isCyclic ? 'cyclic' : spareLinks === 0 ? 'tree' : 'shared';
}

/** Whether getters give a value no end, in the parts that are not ignored. */
export function isEndless(root: Part): boolean {
  return !walk([root], { visit: (part) => (isObject(part.value) ? partsIn(part) : []) });
}

/** Finds out whether a value leads to a cycle, and remembers that for all that it leads to. */
export class CycleSearch {
  /** An object counts as cyclic while it is being searched, since to meet it again is to have gone round. */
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

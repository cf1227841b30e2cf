import { isObject } from '../../shared/kinds';
import { MAX_DEPTH, rejectEndless } from '../limits';
import type { Part } from './content';
import { partsIn } from './content-of';
import { ANY_ORDER } from './scope';
import { walk } from './walk';

/** Whether each object in a value occurs once. Throws if getters keep making new ones. */
export function isTree(root: unknown): boolean {
  let extraLinks = 1;
  const hasEnd = walk([{ value: root, scope: ANY_ORDER }], (part) => {
    const links = partsIn(part).filter(({ value }) => isObject(value));
    extraLinks += links.length - 1;
    return links.map(({ value }) => ({ value, scope: ANY_ORDER }));
  });
  return hasEnd ? extraLinks === 0 : rejectEndless();
}

/** Whether getters make a value infinitely deep, not counting the ignored parts. */
export function isEndless(root: Part): boolean {
  return !walk([root], (part) => (isObject(part.value) ? partsIn(part) : []));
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

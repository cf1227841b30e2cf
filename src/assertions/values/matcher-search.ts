import { isObject } from '../../shared/kinds';
import { partsIn } from './content-of';
import { isMatcher } from './matcher';
import { ANY_ORDER } from './scope';
import { walk } from './walk';

/**
 * Finds whether a value contains a matcher, and caches the answer. An infinitely deep value counts as containing one.
 */
export class MatcherSearch {
  private readonly known = new Map<unknown, boolean>();
  /** After one infinitely deep value, no other is searched, since each would take as long. */
  private hasMetEndless = false;

  /** A matcher that `counts` rejects is searched like any other object. */
  constructor(private readonly counts: (matcher: unknown) => boolean = () => true) {}

  finds(root: unknown): boolean {
    if (!isObject(root)) return isMatcher(root);
    const { known } = this;
    if (known.has(root)) return known.get(root)!;
    if (this.hasMetEndless) return true;
    let isFound = false;
    const searched: unknown[] = [];
    const isClear = walk([{ value: root as unknown, scope: ANY_ORDER }], (part, trail) => {
      const { value } = part;
      if (isMatcher(value) ? this.counts(value) : isObject(value) && known.get(value)) {
        for (const owner of trail) known.set(owner, true);
        isFound = true;
        return 'stop';
      }
      if (!isObject(value) || known.has(value)) return [];
      const parts = partsIn(part);
      // A small flat row is quicker to search again than to remember.
      if (parts.length > 16 || parts.some((inner) => isObject(inner.value))) searched.push(value);
      return parts;
    });
    // Cache "no" only at the end: through a cycle, an object searched early may lead to a matcher that is found later.
    if (isClear) for (const value of searched) known.set(value, false);
    this.hasMetEndless = !isClear && !isFound;
    return !isClear;
  }
}

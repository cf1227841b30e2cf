import { isObject, type Properties } from '../kinds';
import { MAX_DEPTH } from '../limits';
import { contentOf } from './content';
import { isMatcher, isStockMatcher } from './matcher';
import { partsOf } from './parts';
import { DEFAULT_RULES } from './rules';

/** Finds out whether a matcher stands anywhere in a value, and remembers. Too deep to tell counts as yes. */
export class MatcherSearch {
  private readonly known = new Map<object, boolean>();

  /** With `'may throw'`, the runners' stock matchers are looked into instead of counted. */
  constructor(private readonly sought: 'any' | 'may throw') {}

  finds(value: unknown): boolean {
    if (!isObject(value)) return isMatcher(value);
    const cleared: object[] = [];
    const found = this.search(value, cleared, 0);
    // What was cleared on the way may lead back, through a cycle, to the matcher that was then found.
    if (found) for (const object of cleared) if (this.known.get(object) === false) this.known.delete(object);
    return found;
  }

  private search(value: unknown, cleared: object[], depth: number): boolean {
    if (isMatcher(value)) {
      if (this.sought === 'any' || !isStockMatcher(value)) return true;
      return this.search((value as Properties).sample, cleared, depth + 1);
    }
    if (!isObject(value)) return false;
    const known = this.known.get(value);
    if (known !== undefined) return known;
    if (depth > 2 * MAX_DEPTH) return true;
    const { root } = DEFAULT_RULES;
    const parts = partsOf(contentOf(value, root), root);
    // A small flat row is quicker to search again than to remember.
    if (parts.length > 16 || parts.some((part) => isObject(part.value))) {
      this.known.set(value, false);
      cleared.push(value);
    }
    for (const part of parts) {
      if (!this.search(part.value, cleared, depth + 1)) continue;
      this.known.set(value, true);
      return true;
    }
    return false;
  }
}

import { isObject } from '../../shared/kinds';
import { MAX_LINKS } from '../limits';
import type { Part } from './content';
import type { Scope } from './scope';

/** Returns the parts to visit next, usually `partsIn(part)`. `trail` holds the enclosing objects, outermost first. */
type Visit<P> = (part: P, trail: readonly unknown[]) => readonly P[] | 'stop';

/**
 * Traverses a value depth first. It handles cycles, and does not recurse, so no depth overflows the stack. Returns true
 * if it visited everything, and false if the visitor stopped it or the value is infinitely deep.
 */
export function walk<P extends Part>(starts: readonly P[], visit: Visit<P>): boolean {
  const seen = new Map<Scope, Set<unknown>>();
  const trail: unknown[] = [];
  const levels = [starts.values()];

  function isNew({ value, scope }: Part): boolean {
    // Scopes that follow the path never repeat along a cycle, so `seen` cannot detect one.
    if (scope.followsPath) return !trail.includes(value);
    const values = seen.get(scope) ?? seen.set(scope, new Set()).get(scope)!;
    return values.size < values.add(value).size;
  }

  for (let level = levels.at(-1); level; level = levels.at(-1)) {
    const part = level.next().value;
    if (part === undefined) {
      levels.pop();
      trail.pop();
    } else if (!isObject(part.value) || isNew(part)) {
      const inside = visit(part, trail);
      // Getters that return a new object each time can make a value infinitely deep.
      if (inside === 'stop' || trail.length > MAX_LINKS) return false;
      if (inside.length === 0) continue;
      levels.push(inside.values());
      trail.push(part.value);
    }
  }
  return true;
}

import { isObject } from '../kinds';
import { MAX_LINKS, MemoryBudget } from '../limits';
import type { Part } from './content';
import type { Scope } from './scope';

const HARMLESS_DEPTH = 64;

export interface Visitor<P extends Part> {
  /** Gives the parts to go on to, usually `partsIn(part)`. `trail` holds the objects around this one, outermost first. */
  visit(part: P, trail: readonly unknown[]): readonly P[] | 'stop';
  /** Whether an object is visited at each place that holds it. Otherwise it is visited once in each scope. */
  readonly repeats?: boolean;
}

/**
 * The one way to search a value. It ends on cycles, and does not recurse, so no depth overflows the stack.
 * True if it went through all, and false if the visitor stopped it or the value has no end.
 */
export function walk<P extends Part>(starts: readonly P[], { visit, repeats }: Visitor<P>): boolean {
  const seen = new Map<Scope, Set<unknown>>();
  const trail: unknown[] = [];
  const levels = [starts.values()];
  let memory: MemoryBudget | undefined;
  let deepest = HARMLESS_DEPTH;

  function isNew({ value, scope }: Part): boolean {
    // A scope that follows the path is a new one at each turn of a cycle.
    if (repeats || scope.followsPath) return !trail.includes(value);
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
      if (inside === 'stop') return false;
      // Getters that make a new object each time can give a value no end.
      if (trail.length > deepest) {
        memory ??= new MemoryBudget(1);
        if (++deepest > MAX_LINKS || !memory.add()) return false;
      }
      if (inside.length === 0) continue;
      levels.push(inside.values());
      trail.push(part.value);
    }
  }
  return true;
}

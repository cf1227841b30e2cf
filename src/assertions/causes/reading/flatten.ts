import type { Properties } from '../../../shared/kinds';
import type { Segment } from '../../paths/segment';
import type { RawCause } from '../cause';
import { Nesting } from './nesting';

export interface Tree {
  /** What one entry says, given the path of the entry that holds it. */
  causes(entry: Properties, parent: readonly Segment[]): RawCause[];
  /** The entries inside an entry. */
  inner(entry: Properties): readonly Properties[];
  /** Whether those are faults in their own right. Otherwise they are the branches of a union. */
  counts?(entry: Properties): boolean;
  /** The path that an entry's inner entries start from, where theirs are relative. */
  base?(entry: Properties, parent: readonly Segment[]): readonly Segment[];
}

/** Flattens entries that hold further entries. */
export function flatten(entries: readonly Properties[], tree: Tree): RawCause[] {
  const found: RawCause[] = [];
  const nesting = new Nesting();

  function visit(entry: Properties, parent: readonly Segment[], isUncounted: boolean): void {
    if (nesting.isInside(entry)) return;
    for (const cause of tree.causes(entry, parent)) found.push(isUncounted ? { ...cause, isUncounted } : cause);
    const inner = tree.inner(entry);
    if (inner.length === 0) return;
    const base = tree.base?.(entry, parent) ?? [];
    nesting.within(entry, () => {
      for (const one of inner) visit(one, base, isUncounted || !tree.counts?.(entry));
    });
  }

  for (const entry of entries) visit(entry, [], false);
  return found;
}

import { UsageError } from '../errors';
import { isList, isObject } from '../kinds';
import { MAX_DEPTH } from '../limits';
import { printPath } from '../paths/print-path';
import { shorten } from '../text';
import { contentOf } from './content';
import { partsOf } from './parts';
import type { Rules } from './rules';
import type { Scope } from './scope';

/**
 * Throws if a pattern picks an index from a list that has no order. Only the data can tell, since `ports[80]` may be a
 * key. This is a walk of its own because a comparison that ends early would let order decide whether it is noticed.
 */
export function rejectFixedIndexes(values: readonly unknown[], rules: Rules): void {
  if (!rules.namesAnIndex) return;
  const seen = new Map<object, Set<Scope>>();

  function visit(value: unknown, scope: Scope, depth: number): void {
    if (!isObject(value) || scope.settled || depth > MAX_DEPTH) return;
    const scopes = seen.get(value) ?? new Set();
    if (scopes.has(scope)) return;
    seen.set(value, scopes.add(scope));
    const content = contentOf(value, scope);
    if (content.kind === 'list' && !content.ordered && content.tag !== 'Map') rejectIndexAt(scope);
    for (const part of partsOf(content, scope)) visit(part.value, part.scope, depth + 1);
  }

  for (const value of values) visit(value, rules.root, 0);
}

export function rejectIndexAt({ indexedBy }: Scope): void {
  if (indexedBy === undefined || !isList(indexedBy.pattern)) return;
  throw new UsageError(
    `The pattern ${shorten(printPath(indexedBy.pattern), 200)} in "${indexedBy.option}" has a fixed index into a list ` +
      'whose order does not count. Write [*] for every item, or name that array in "ordered".',
  );
}

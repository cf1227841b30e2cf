import { UsageError } from '../../shared/errors';
import { isList, isObject } from '../../shared/kinds';
import { shorten } from '../../shared/text';
import { namesAnIndex } from '../paths/parse-pattern';
import { printPath } from '../paths/print-path';
import { inFull, type Part, partsOf } from '../values/content';
import { contentOf } from '../values/content-of';
import type { Scope } from '../values/scope';
import { walk } from '../values/walk';
import type { Rules } from './rules';

/**
 * Throws if a pattern picks an index from a list that has no order. Only the data can tell, since `ports[80]` may be a
 * key. The whole value is walked first, since a comparison may stop early, and order would then decide whether this throws.
 */
export function rejectFixedIndexes(values: readonly unknown[], rules: Rules): void {
  if (!rules.paths.some(({ pattern }) => namesAnIndex(pattern))) return;
  const starts = values.map((value): Part => ({ value, scope: rules.root }));
  walk(starts, ({ value, scope }) => {
    if (!isObject(value) || scope.settled) return [];
    const content = inFull(contentOf(value, scope));
    if (content.items && !content.ordered && !content.isKeyed) rejectIndexAt(scope);
    return partsOf(content, scope);
  });
}

export function rejectIndexAt({ indexedBy }: Scope): void {
  if (indexedBy === undefined || !isList(indexedBy.pattern)) return;
  throw new UsageError(
    `The pattern ${shorten(printPath(indexedBy.pattern), 200)} in "${indexedBy.option}" has a fixed index into a list ` +
      'whose order does not count. Write [*] for every item, or name that array in "ordered".',
  );
}

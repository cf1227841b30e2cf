import { type Content, itemScope } from './content';
import { keysOf, read } from './properties';
import type { Scope } from './scope';

export interface Part {
  readonly value: unknown;
  readonly scope: Scope;
  /** Its key, or its index where order counts. */
  readonly key: PropertyKey | undefined;
}

/** The values directly inside an object, less the ignored ones. */
export function partsOf(content: Content, scope: Scope): Part[] {
  const parts = innerParts(content, scope);
  for (const key of content.properties ? keysOf(content.properties) : []) {
    parts.push({ value: read(content.properties, key), scope: scope.property(key), key });
  }
  return parts.filter((part) => !part.scope.ignored);
}

function innerParts(content: Content, scope: Scope): Part[] {
  switch (content.kind) {
    case 'list':
      return Array.from(content.items, (value, index) => ({
        value,
        scope: itemScope(content, scope, index),
        key: content.ordered ? index : undefined,
      }));
    case 'entry':
      return [
        { value: content.entry.key, scope: scope.item(), key: 'key' },
        { value: content.entry.value, scope: content.entry.valueScope(scope), key: 'value' },
      ];
    case 'json':
      return [{ value: content.value, scope, key: undefined }];
    default:
      return [];
  }
}

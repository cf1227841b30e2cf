import { isList, isObject, type Properties } from '../kinds';
import { type Part, partsOf } from '../values/content';
import { contentOf } from '../values/content-of';
import type { Fingerprinter } from '../values/fingerprint';
import { mix } from '../values/hash';
import { Entry } from '../values/kinds/collections';
import { containedFields, fieldsOrSelf, isMatcher } from '../values/matcher';
import { read } from '../values/properties';
import { ANY_ORDER, type Scope } from '../values/scope';
import type { Comparison } from './comparison';

/**
 * Where an expectation is literal: in `{ id: 7, at: expect.any(Date) }`, at `id`. Anything that fits the expectation
 * hashes as it does in those places. Shapes with the same `signature` read the same places.
 */
export type LiteralShape = { readonly signature: string } & (
  | { readonly kind: 'whole'; readonly scope: Scope }
  | { readonly kind: 'fields'; readonly fields: readonly (readonly [PropertyKey, LiteralShape])[] }
  | { readonly kind: 'items'; readonly length: number; readonly item: LiteralShape | undefined }
);

/** `undefined` where nothing is literal. `budget` places and `depth` levels bound it on cycles and shared references. */
export function literalShapeOf(
  expected: unknown,
  scope: Scope,
  comparison: Comparison,
  budget = 256,
  depth = 8,
): LiteralShape | undefined {
  if (scope.ignored) return undefined;
  const fields = containedFields(expected);
  if (isMatcher(expected) && fields === undefined) return undefined;
  const whole = { kind: 'whole', scope, signature: String(scope.id) } as const;
  if (!isObject(expected) || (!comparison.rules.partial && !comparison.matchers.finds(expected))) return whole;

  const [inner, innerScope] = fields ? [comparison.plain(), ANY_ORDER] : [comparison, scope];
  const content = fields ? { tag: 'Object', properties: fields } : contentOf(expected, scope);
  if (content.atom || content.items?.every((item) => !isObject(item) && !isMatcher(item))) return whole;
  // Only what can be read by key, or from an array, is followed. A matcher as a key leaves its value's scope open.
  const isReadable = expected instanceof Entry ? !isMatcher(expected.key) : !content.slots && !content.items;
  if (depth === 0 || budget < 1 || !(isReadable || isList(expected))) return undefined;

  const parts = partsOf(content, innerScope);
  const shapes = parts.map((part) => literalShapeOf(part.value, part.scope, inner, budget / parts.length, depth - 1));
  return content.items && !content.ordered ? itemsShape(content.items.length, shapes) : fieldsShape(parts, shapes);
}

function itemsShape(length: number, shapes: readonly (LiteralShape | undefined)[]): LiteralShape {
  const item = shapes.every((shape) => shape?.signature === shapes[0]?.signature) ? shapes[0] : undefined;
  return { kind: 'items', length, item, signature: `[${length} ${item?.signature}]` };
}

function fieldsShape(parts: readonly Part[], shapes: readonly (LiteralShape | undefined)[]): LiteralShape | undefined {
  const fields: [string, LiteralShape][] = [];
  parts.forEach(({ key, value }, index) => {
    // An expected `undefined` is also met by an inherited property, which would hash differently.
    if (shapes[index] && value !== undefined && typeof key !== 'symbol') fields.push([String(key), shapes[index]]);
  });
  if (fields.length === 0) return undefined;
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  const signature = `{${fields.map(([key, inner]) => `${key.length}:${key}=${inner.signature}`)}}`;
  return { kind: 'fields', fields, signature };
}

export function hashByShape(
  value: unknown,
  shape: LiteralShape,
  side: 'actual' | 'expected',
  prints: Fingerprinter,
): number {
  if (shape.kind === 'whole') return prints.of(value, shape.scope);
  let hash = 0;
  if (shape.kind === 'fields') {
    const row = (side === 'expected' ? fieldsOrSelf(value) : value) as Properties;
    for (const [key, inner] of shape.fields) hash = mix(hash, hashByShape(read(row, key), inner, side, prints));
    return hash;
  }
  if (!isList(value) || value.length !== shape.length) return 1;
  if (shape.item) for (const item of value) hash = (hash + mix(1, hashByShape(item, shape.item, side, prints))) | 0;
  return hash;
}

import { isList, isObject, type Properties } from '../../kinds';
import type { Comparison } from '../comparison';
import { contentOf, Entry, type ListContent } from '../content';
import type { Fingerprinter } from '../fingerprint';
import { mix } from '../hash';
import { containedFields, fieldsOrSelf, isMatcher } from '../matcher';
import { type Part, partsOf } from '../parts';
import { read } from '../properties';
import type { Scope } from '../scope';

/**
 * Where an expectation is literal. Anything that fits the expectation hashes as it does in those places.
 * Outlines with the same `signature` read the same places.
 */
export type Outline = { readonly signature: string } & (
  | { readonly kind: 'whole'; readonly scope: Scope }
  | { readonly kind: 'fields'; readonly fields: readonly (readonly [PropertyKey, Outline])[] }
  | { readonly kind: 'items'; readonly length: number; readonly item: Outline | undefined }
);

/** How many places an outline may read, which bounds it on cycles and shared references. */
const BUDGET = 256;

/** `undefined` where nothing is literal. */
export function outlineOf(expected: unknown, scope: Scope, comparison: Comparison): Outline | undefined {
  return outlineWithin(expected, scope, comparison, BUDGET, 8);
}

function outlineWithin(
  expected: unknown,
  scope: Scope,
  comparison: Comparison,
  budget: number,
  depth: number,
): Outline | undefined {
  if (scope.ignored) return undefined;
  const fields = containedFields(expected);
  if (isMatcher(expected) && fields === undefined) return undefined;
  const whole = { kind: 'whole', scope, signature: String(scope.id) } as const;
  if (!isObject(expected) || (!comparison.rules.partial && !comparison.matchers.finds(expected))) return whole;

  const judge = fields ? comparison.plain : comparison;
  const inner = fields ? judge.rules.root : scope;
  const content = fields
    ? ({ kind: 'record', tag: 'Object', properties: fields } as const)
    : contentOf(expected, inner);
  if (['atom', 'bytes', 'identity'].includes(content.kind)) return whole;
  if (content.kind === 'list' && holdsOnlyPrimitives(content)) return whole;
  if (depth === 0 || budget < 1 || content.kind === 'json' || (content.kind === 'list' && content.tag !== 'Array')) {
    return undefined;
  }

  const parts = partsOf(content, inner);
  const outline = (part: Part): Outline | undefined =>
    outlineWithin(part.value, part.scope, judge, budget / parts.length, depth - 1);
  if (content.kind === 'list' && !content.ordered) return itemsOutline(content.items.length, parts.map(outline));
  // A matcher as a Map's key leaves the scope of its value open.
  if (expected instanceof Entry && isMatcher(expected.key)) return undefined;
  return fieldsOutline(parts, outline);
}

function holdsOnlyPrimitives({ items }: ListContent): boolean {
  return items.every((item) => !isObject(item) && !isMatcher(item));
}

function itemsOutline(length: number, outlines: readonly (Outline | undefined)[]): Outline {
  const item = outlines.every((outline) => outline?.signature === outlines[0]?.signature) ? outlines[0] : undefined;
  return { kind: 'items', length, item, signature: `[${length} ${item?.signature}]` };
}

function fieldsOutline(parts: readonly Part[], outline: (part: Part) => Outline | undefined): Outline | undefined {
  const fields: [string, Outline][] = [];
  for (const part of parts) {
    // An expected `undefined` is also met by an inherited property, which would hash differently.
    const inner = part.value === undefined || typeof part.key === 'symbol' ? undefined : outline(part);
    if (inner) fields.push([String(part.key), inner]);
  }
  if (fields.length === 0) return undefined;
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    kind: 'fields',
    fields,
    signature: `{${fields.map(([key, inner]) => `${key.length}:${key}=${inner.signature}`)}}`,
  };
}

export function hashOutlined(
  value: unknown,
  outline: Outline,
  side: 'actual' | 'expected',
  prints: Fingerprinter,
): number {
  if (outline.kind === 'whole') return prints.of(value, outline.scope);
  let hash = 0;
  if (outline.kind === 'fields') {
    const row = (side === 'expected' ? fieldsOrSelf(value) : value) as Properties;
    for (const [key, inner] of outline.fields) hash = mix(hash, hashOutlined(read(row, key), inner, side, prints));
    return hash;
  }
  if (!isList(value) || value.length !== outline.length) return 1;
  if (outline.item)
    for (const item of value) hash = (hash + mix(1, hashOutlined(item, outline.item, side, prints))) | 0;
  return hash;
}

import { isList, isObject, type Properties } from '../../shared/kinds';
import { type Content, type Part, partsOf, scopeInside } from '../values/content';
import { contentOf } from '../values/content-of';
import type { Fingerprinter } from '../values/fingerprint';
import { mix } from '../values/hash';
import { Entry } from '../values/kinds/collections';
import { likenessOf } from '../values/likeness';
import { containedFields, fieldsOrSelf, isMatcher } from '../values/matcher';
import { readProperty } from '../values/properties';
import { ANY_ORDER, type Scope } from '../values/scope';
import type { Comparison, Lists } from './comparison';

/**
 * Where an expectation is literal: in `{ id: 7, at: expect.any(Date) }`, at `id`. Anything that fits the expectation
 * hashes as it does in those places. Shapes with the same `signature` read the same places.
 */
export type LiteralShape = { readonly signature: string } & (
  | { readonly kind: 'whole'; readonly scope: Scope }
  | {
      readonly kind: 'fields';
      readonly fields: readonly (readonly [PropertyKey, LiteralShape])[];
      readonly state: LiteralShape | undefined;
    }
  | { readonly kind: 'items'; readonly scope: Scope; readonly length: number; readonly item: LiteralShape }
  | { readonly kind: 'some items'; readonly scope: Scope; readonly items: readonly (LiteralShape | undefined)[] }
);

/** The shape of each expected item, or `undefined` for one of which nothing is literal. Equal shapes are one object. */
export function literalShapesOf({ expected, scope }: Lists, comparison: Comparison): (LiteralShape | undefined)[] {
  const isShared = new Map<unknown, boolean>();
  const shapes = (isFirstPass: boolean): (LiteralShape | undefined)[] => {
    function skips(list: unknown): boolean {
      if (isFirstPass) isShared.set(list, isShared.has(list));
      return isShared.get(list) === true;
    }
    const reading = { comparison, skips };
    const bySignature = new Map<string, LiteralShape>();
    return Array.from(expected, (item) => {
      const shape = shapeOf(item, scope, reading);
      return (
        shape && (bySignature.get(shape.signature) ?? bySignature.set(shape.signature, shape).get(shape.signature))
      );
    });
  };
  const first = shapes(true);
  return [...isShared.values()].includes(true) ? shapes(false) : first;
}

interface Reading {
  readonly comparison: Comparison;
  /** Whether to leave out a long list. One that many items lead to, as rows do to their parent's, would be read for each. */
  skips(list: unknown): boolean;
}

const SHORT_LIST = 4;

/** It reads at most `budget` objects and `depth` levels, so that it ends on cycles and shared references. */
function shapeOf(
  expected: unknown,
  scope: Scope,
  reading: Reading,
  budget = 256,
  depth = 48,
): LiteralShape | undefined {
  const { comparison } = reading;
  if (scope.ignored) return undefined;
  const fields = containedFields(expected);
  if (isMatcher(expected) && fields === undefined) return undefined;
  const whole = { kind: 'whole', scope, signature: String(scope.id) } as const;
  const { partial, loose } = comparison.rules;
  if (!isObject(expected)) return whole;
  if (loose ? !fields && likenessOf(expected) !== undefined : !partial && !comparison.matchers.finds(expected))
    return whole;

  const [inner, innerScope] = fields ? [{ ...reading, comparison: comparison.plain() }, ANY_ORDER] : [reading, scope];
  const content: Content = fields ? { tag: 'Object', properties: fields } : contentOf(expected, scope);
  const held = expected instanceof Entry ? undefined : heldBy(content);
  const isFlat = content.atom || held?.every((item) => !isObject(item) && !isMatcher(item));
  if (isFlat && !content.state) return whole;
  // If a Map's key is a matcher, the path of its value is unknown.
  if (depth === 0 || budget < 1 || (expected instanceof Entry && isMatcher(expected.key))) return undefined;
  if (held && held.length > SHORT_LIST && reading.skips(expected)) return undefined;

  const parts = partsOf(held && content.properties ? { ...content, properties: {} } : content, innerScope);
  const share = budget / parts.filter(({ value }) => isObject(value) && !isMatcher(fieldsOrSelf(value))).length;
  const shapes = parts.map((part) => shapeOf(part.value, part.scope, inner, share, depth - 1));
  // Only an array can be read by index. What any other collection holds is hashed in no order.
  if (held && !(content.ordered && isList(expected))) {
    return parts.length === held.length ? itemsShape(shapes, scope) : undefined;
  }
  const state = content.state?.();
  const stateShape =
    state === undefined
      ? undefined
      : shapeOf(state, scopeInside(content, scope), inner, Math.min(share, budget) / 2, depth - 1);
  return fieldsShape(parts, shapes, stateShape);
}

function heldBy({ items, slots }: Content): readonly unknown[] | undefined {
  return items ?? slots?.map(({ value }) => value);
}

/** A list with many kinds of item would be hashed by each kind in turn. */
const MAX_MIXED_ITEMS = 16;

function itemsShape(shapes: readonly (LiteralShape | undefined)[], scope: Scope): LiteralShape {
  const { 0: item, length } = shapes;
  if (item && shapes.every((shape) => shape?.signature === item.signature)) {
    return { kind: 'items', scope, length, item, signature: `[${scope.id} ${length} ${item.signature}]` };
  }
  const items = Array.from({ length }, (_, index) => (index < MAX_MIXED_ITEMS ? shapes[index] : undefined));
  return { kind: 'some items', scope, items, signature: `<${scope.id} ${items.map((shape) => shape?.signature)}>` };
}

function fieldsShape(
  parts: readonly Part[],
  shapes: readonly (LiteralShape | undefined)[],
  state: LiteralShape | undefined,
): LiteralShape | undefined {
  const fields: [string, LiteralShape][] = [];
  parts.forEach(({ key, value }, index) => {
    // An expected `undefined` is also met by an inherited property, which would hash differently.
    if (shapes[index] && value !== undefined && typeof key !== 'symbol') fields.push([String(key), shapes[index]]);
  });
  if (fields.length === 0 && state === undefined) return undefined;
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  const signature = `{${fields.map(([key, inner]) => `${key.length}:${key}=${inner.signature}`)}}${state?.signature ?? ''}`;
  return { kind: 'fields', fields, state, signature };
}

/**
 * Whatever fits an expectation has all of its hashes. That is one hash, unless an unordered list in it is only partly
 * literal: `['k7', expect.any(Number)]` has one for each literal item, and a received list one for each item it holds.
 */
export function hashesByShape(
  root: unknown,
  rootShape: LiteralShape,
  side: 'actual' | 'expected',
  prints: Fingerprinter,
): number[] {
  const members: number[] = [];

  function hashOf(value: unknown, shape: LiteralShape): number {
    if (shape.kind === 'whole') return prints.of(value, shape.scope);
    let hash = 0;
    if (shape.kind === 'fields') {
      const row = (side === 'expected' ? fieldsOrSelf(value) : value) as Properties;
      for (const [key, inner] of shape.fields) hash = mix(hash, hashOf(readProperty(row, key), inner));
      return shape.state && isObject(row) ? mix(hash, hashOfState(row, shape.state)) : hash;
    }
    const held = isList(value) ? value : isObject(value) ? heldBy(contentOf(value, shape.scope)) : undefined;
    if (held?.length !== (shape.kind === 'items' ? shape.length : shape.items.length)) return 1;
    if (shape.kind === 'items') {
      for (const item of held) hash = (hash + mix(1, hashOf(item, shape.item))) | 0;
      return hash;
    }
    shape.items.forEach((inner, index) => {
      if (inner) for (const item of side === 'expected' ? [held[index]] : held) members.push(hashOf(item, inner));
    });
    return hash;
  }

  function hashOfState(value: Properties, shape: LiteralShape): number {
    prints.hasSkippedState = true;
    if (!prints.detail.state) return 0;
    const state = contentOf(value, ANY_ORDER).state?.();
    if (state === undefined) prints.isUnsure = true;
    return hashOf(state, shape);
  }

  const hash = hashOf(root, rootShape);
  return members.length === 0 ? [hash] : members.map((member) => mix(hash, member));
}

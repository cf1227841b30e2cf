// The order of causes that differ only in their values. It must not change: see outline.ts.
import { isList, isObject, type Properties } from '../../../shared/kinds';
import { compareText } from '../../../shared/text';
import { hashBytes, hashPrimitive, hashText, mix } from '../hash';
import { keysOf, readProperty } from '../properties';
import { type Items, type Outline, outlineOf } from './outline';

/** Primitives ascending, then objects: by their keys and values as text, and last by a hash. */
export class TieBreak {
  private readonly shallow = new Hasher(6, 0, Object.keys);
  private readonly deep = new Hasher(500, 1, keysOf);

  compare(a: unknown, b: unknown): number {
    if (Object.is(a, b)) return 0;
    if (!isObject(a) || !isObject(b)) return Number(isObject(a)) - Number(isObject(b)) || comparePrimitives(a, b);
    return (
      compareText(textOf(a, 1000), textOf(b, 1000)) ||
      this.shallow.of(a) - this.shallow.of(b) ||
      this.deep.of(a) - this.deep.of(b)
    );
  }
}

function comparePrimitives(a: unknown, b: unknown): number {
  if (typeof a !== typeof b) return compareText(typeof a, typeof b);
  if (typeof a === 'bigint') return Number(a - (b as bigint));
  const nameOf = (value: unknown): string => (typeof value === 'function' ? value.name : String(value));
  if (typeof a !== 'number') return compareText(nameOf(a), nameOf(b));
  const detail = (n: unknown): number => (Number.isNaN(n) ? 2 : Object.is(n, -0) ? 0 : 1);
  return a - (b as number) || detail(a) - detail(b);
}

/**
 * A value's keys and values as text. Objects with no keys, such as Sets, all get the same text, so the hash orders
 * them.
 */
function textOf(value: unknown, budget: number): string {
  if (!isObject(value)) return typeof value === 'function' ? '' : String(value);
  if (budget < 1) return '';
  const keys = isList(value) ? Object.keys(value) : Object.keys(value).sort();
  return `{${keys.map((key) => `${key}:${textOf(readProperty(value, key), budget / (keys.length + 1))}`)}}`;
}

class Hasher {
  private readonly known = new Map<object, Map<number, number>>();

  constructor(
    private readonly levels: number,
    private readonly seed: number,
    private readonly namesIn: (properties: Properties) => PropertyKey[],
  ) {}

  /** Lists are `inOrder` inside a value object. */
  of(value: unknown, levels: number = this.levels, inOrder = false): number {
    if (typeof value === 'function') return hashText(String(value.name));
    if (!isObject(value)) return hashPrimitive(value, this.seed);
    if (levels === 0) return 0;
    const hashes = this.known.get(value) ?? new Map<number, number>();
    this.known.set(value, hashes);
    const cacheKey = inOrder ? -levels : levels;
    if (!hashes.has(cacheKey)) hashes.set(cacheKey, this.ofOutline(outlineOf(value), levels - 1, inOrder));
    return hashes.get(cacheKey)!;
  }

  private ofOutline(outline: Outline, levels: number, isInsideValueObject: boolean): number {
    const { tag, whole, json, properties, yields } = outline;
    const inOrder = isInsideValueObject || outline.isValueObject === true;
    if (whole) return ofWhole(tag, whole.value);
    if (json) return mix(9, this.of(json.value, levels, inOrder));
    if (outline.items) return mix(hashText(tag), this.ofItems(outline as Items, levels, inOrder));
    let sum = 0;
    for (const name of this.namesIn(properties!)) {
      const held = readProperty(properties, name);
      if (held !== undefined) sum = (sum + mix(hashPrimitive(name), this.of(held, levels, inOrder))) | 0;
    }
    const hash = mix(tag.length, sum);
    return yields ? mix(hash, this.ofItems(yields(), levels, inOrder)) : hash;
  }

  private ofItems({ items, isKeyed, order }: Items, levels: number, inOrder: boolean): number {
    const isOrdered = order === 'sequence' || (order === 'list' && inOrder);
    // A pair counts as one level of depth.
    const ofPair = ([key, value]: readonly unknown[]): number =>
      levels === 0 ? 0 : mix(this.of(key, levels - 1, inOrder), this.of(value, levels - 1, inOrder));
    let sum = 0;
    for (let at = 0; at < items.length; at++) {
      const hash = isKeyed ? ofPair(items[at] as unknown[]) : this.of(items[at], levels, inOrder);
      sum = (sum + mix(isOrdered ? at + 2 : 1, hash)) | 0;
    }
    return sum;
  }
}

function ofWhole(tag: string, value: unknown): number {
  if (ArrayBuffer.isView(value)) return mix(hashText(tag), hashBytes(value as Uint8Array));
  return isObject(value) ? hashPrimitive(value) : mix(hashText(tag), hashPrimitive(value));
}

import { compareText } from '../../shared/text';

/** One step of a path: a key, or an index. */
export type Segment = string | number | symbol;

/**
 * A path as text in any notation, or as its segments.
 *
 * @example
 * const paths: Path[] = ['items[1].qty', '/items/1/qty', ['items', 1, 'qty']];
 */
export type Path = string | readonly (Segment | { readonly key: Segment })[];

/**
 * A path in which `*` is any one segment and `**` any number; literal segments; or a RegExp for the printed path.
 *
 * @example
 * const patterns: Pattern[] = ['items[*].qty', '**.qty', ['items', 1, 'qty'], /qty$/];
 */
export type Pattern = string | RegExp | readonly Segment[];

const INDEX = /^(?:0|[1-9]\d{0,14})$/;

export function isSegment(value: unknown): value is Segment {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'symbol';
}

/** Normalises a segment: an index becomes a number, whether it came as `1` or `'1'`. */
export function toSegment(key: Segment): Segment {
  if (typeof key === 'symbol') return key;
  const text = String(key);
  return INDEX.test(text) ? Number(text) : text;
}

/** Symbols are compared by description, since that is all that a printed path keeps of them. */
export function sameSegment(a: Segment, b: Segment): boolean {
  return a === b || (typeof a === 'symbol' && typeof b === 'symbol' && a.toString() === b.toString());
}

/** Parents come before their children, and `[2]` before `[10]`. */
export function comparePaths(a: readonly Segment[], b: readonly Segment[]): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const [x, y] = [a[i], b[i]];
    if (x === y) continue;
    const order =
      typeof x === 'number' && typeof y === 'number'
        ? x - y
        : compareText(typeof x, typeof y) || compareText(String(x), String(y));
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

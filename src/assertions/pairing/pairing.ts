// A one-to-one pairing of two sides. It knows nothing of values: both sides are indexes.

export const UNPAIRED = -1;

/** The rights that one left may fit. Lefts with the same candidates should share one array. */
export type Pool = readonly number[];
export type Fits = (left: number, right: number) => boolean;

export interface Pairing {
  readonly rightOf: Int32Array;
  readonly leftOf: Int32Array;
}

export function emptyPairing(lefts: number, rights: number): Pairing {
  return { rightOf: new Int32Array(lefts).fill(UNPAIRED), leftOf: new Int32Array(rights).fill(UNPAIRED) };
}

export function link({ rightOf, leftOf }: Pairing, left: number, right: number): void {
  rightOf[left] = right;
  leftOf[right] = left;
}

/** The indexes on one side that have no partner. */
export function unpaired(partners: Int32Array): number[] {
  const indexes: number[] = [];
  for (let i = 0; i < partners.length; i++) if (partners[i] === UNPAIRED) indexes.push(i);
  return indexes;
}

export function everyIndex(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

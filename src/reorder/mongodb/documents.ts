// The documents of a cursor, which stay as the server sent them until the user asks for each.
import { isPlain, type Properties } from '../../shared/kinds';
import { unknownInsides } from '../drivers/driver';
import type { Reader } from '../results/result';

/** One answer of the server. It gives its documents in turn. */
export interface Batch {
  readonly length: number;
  /** The index of the next. */
  iterated: number;
  shift(options: unknown): unknown;
}

export interface Bson {
  serialize(document: object): Uint8Array;
  deserialize(bytes: unknown, options: object): Properties;
}

/** Gives one document, as the options ask. */
export type Document = (options: unknown) => unknown;

export function documentsIn(batch: Batch): Document[] {
  if (typeof batch.iterated !== 'number') throw unknownInsides('mongodb', 'position in a batch');
  return Array.from({ length: batch.length }, (_, at) => (options) => {
    batch.iterated = at;
    return batch.shift(options);
  });
}

/** What a cursor takes its documents from. */
export function batchOf(documents: Document[]): object {
  return {
    get length() {
      return documents.length;
    },
    shift: (options: unknown) => documents.shift()?.(options) ?? null,
    clear: () => void documents.splice(0),
  };
}

/** A path ends at an array, since equal arrays have equal keys. A missing field sorts as `null`. */
function valueAt(document: unknown, path: string): unknown {
  let value = document;
  for (const key of path.split('.')) if (isPlain(value)) value = (value as Properties)[key];
  return value ?? null;
}

/** Keys are compared as BSON, in which two integers never round alike. A document that cannot be read ties with none. */
export function keysIn(documents: readonly Document[], keys: readonly string[], bson: Bson): Reader[] {
  const parsed: Properties[] = [];
  return keys.map((key) => (row) => {
    try {
      parsed[row] ??= bson.deserialize(documents[row]!({ raw: true }), { promoteValues: false, bsonRegExp: true });
      return bson.serialize({ key: valueAt(parsed[row], key) }).join();
    } catch {
      return Number.NaN;
    }
  });
}

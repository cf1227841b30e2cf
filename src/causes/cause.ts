import { printPath } from '../paths/print-path';
import type { Segment } from '../paths/segment';
import type { Finding } from './format';

/**
 * One thing that is wrong, in the same shape whichever library reported it.
 *
 * @example
 * const fields = causesOf(error).map((cause: Cause) => cause.field);
 */
export interface Cause {
  /** The printed path, which can be pasted into a test. `''` is the root, and `undefined` is no field at all. */
  readonly field: string | undefined;
  /** The segments of `field`. Indexes are numbers. */
  readonly path: readonly Segment[] | undefined;
  /** The library's own code, untranslated. */
  readonly code: string | number | undefined;
  readonly message: string | undefined;
  /** The rejected value, where the library reports it. */
  readonly value: unknown;
  /** The library's own entry. It is not enumerable, so it stays out of snapshots. */
  readonly raw: unknown;
}

export function toCause({ path, code, message, value, raw }: Finding): Cause {
  const cause = {
    field: path && printPath(path),
    path,
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    message: typeof message === 'string' ? message : undefined,
    value,
  };
  return Object.defineProperty(cause, 'raw', { value: raw }) as Cause;
}

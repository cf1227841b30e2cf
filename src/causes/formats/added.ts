// The formats that users teach with addCauseFormat.
import { UsageError } from '../../errors';
import { describeKind, isList, isRecord } from '../../kinds';
import { parsePath } from '../../paths/parse-path';
import type { Path } from '../../paths/segment';
import type { RawCause } from '../cause';
import { isText } from '../entries';
import type { Reader } from '../reader';

export const ADDED_FORMAT = 'a format from addCauseFormat';

interface AddedCause {
  /** A path in any notation. `''` is the root; leave it out for a cause that has no field. */
  readonly field?: Path | null | undefined;
  readonly code?: string | number | null | undefined;
  readonly message?: string | null | undefined;
  readonly value?: unknown;
}

export type ReadFormat = (value: unknown) => readonly AddedCause[] | undefined;

const KEY = Symbol.for('orderless.causeFormats');

/** It is kept on the global object, so that the ESM and CJS builds share it. */
export function formatsAdded(): Set<{ readonly read: ReadFormat }> {
  const shared: typeof globalThis & { [KEY]?: Set<{ readonly read: ReadFormat }> } = globalThis;
  shared[KEY] ??= new Set();
  return shared[KEY];
}

export const addedFormats: Reader<unknown> = (value, { at }) => {
  for (const { read } of formatsAdded()) {
    const entries = ask(read, value, at);
    if (entries === undefined) continue;
    if (!isList(entries)) throw misread(`It gave ${describeKind(entries)}`);
    if (entries.length === 0) return { follow: [], covers: 'all' };
    const causes = Array.from(entries, toRawCause);
    const lacks = (['field', 'code'] as const).filter((facet) => !entries.some((entry) => facet in Object(entry)));
    return { format: ADDED_FORMAT, at: '', causes, lacks, covers: 'all' };
  }
  return undefined;
};

function ask(read: ReadFormat, value: unknown, at: string): unknown {
  try {
    return read(value);
  } catch (cause) {
    const advice = 'It is asked about values of every kind, and must give undefined for those that it does not know.';
    throw new UsageError(
      `A function given to addCauseFormat threw on ${at}, which is ${describeKind(value)}. ${advice}`,
      { cause },
    );
  }
}

function toRawCause(raw: unknown): RawCause {
  if (!isRecord(raw) || [raw.field, raw.code, raw.message].every((part) => part == null)) {
    throw misread(`One of its causes is ${describeKind(raw)}`);
  }
  const { field, code, message, value } = raw;
  const path = parsePath(field);
  if (field != null && path === undefined) throw misread(`The field of one of its causes is ${describeKind(field)}`);
  if (code != null && !isText(code) && typeof code !== 'number')
    throw misread(`The code of one of its causes is ${describeKind(code)}`);
  if (message != null && !isText(message))
    throw misread(`The message of one of its causes is ${describeKind(message)}`);
  return { path, code, message, value, raw };
}

function misread(fault: string): UsageError {
  const wanted = 'a list of { field, code, message, value }, [] for a success, or undefined to decline';
  return new UsageError(`A function given to addCauseFormat must give ${wanted}. ${fault}.`);
}

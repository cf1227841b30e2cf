// The formats that users teach with addCauseFormat.

import { UsageError } from '../../../../shared/errors';
import {
  describeKind,
  isError,
  isList,
  isObject,
  isRecord,
  isThenable,
  type Properties,
} from '../../../../shared/kinds';
import { parsePath } from '../../../paths/parse-path';
import { FACETS, hasFields, type RawCause } from '../../cause';
import { type Answer, NOTHING_FAILED, type Peek, type Place, type Reader } from '../reader';
import { isText } from '../shapes';

export interface AddedFormat {
  readonly read: (value: unknown) => unknown;
}

const KEY = Symbol.for('orderless.causeFormats');

/** It is kept on the global object, so that the ESM and CJS builds share it. */
export function formatsAdded(): Set<AddedFormat> {
  const shared: typeof globalThis & { [KEY]?: Set<AddedFormat> } = globalThis;
  shared[KEY] ??= new Set();
  return shared[KEY];
}

export const addedFormats: Reader<unknown> = (value, place, peek) => {
  for (const format of formatsAdded()) {
    const given = place.givenBy?.includes(format) ? undefined : ask(format, value, place.at);
    if (given === undefined) continue;
    if ((!isObject(given) && !isText(given)) || isThenable(given)) throw misread('Its answer', given);
    return isList(given) && isOwnList(given, peek) ? readOwnList(given) : readAgain(given, format, place);
  }
  return undefined;
};

function ask({ read }: AddedFormat, value: unknown, at: string): unknown {
  try {
    return read(value);
  } catch (cause) {
    const advice = 'It is asked about values of every kind, and must give undefined for those that it does not know.';
    throw new UsageError(`A function given to addCauseFormat threw on ${at}. ${advice}`, { cause });
  }
}

/** Whether it is a list of `{ field, code, message, value }`, and not one for a built-in reader, such as zod's issues. */
function isOwnList(entries: readonly unknown[], peek: Peek): boolean {
  if (!entries.every(isRecord)) return false;
  return (
    entries.some((entry) => 'field' in entry) ||
    !(entries.some(isError) || peek(entries as unknown as Properties).some(hasFields))
  );
}

function readOwnList(entries: readonly unknown[]): Answer {
  if (entries.length === 0) return NOTHING_FAILED;
  const causes = Array.from(entries as readonly Properties[], toRawCause);
  const lacks = FACETS.filter((facet) => !entries.some((entry) => facet in Object(entry)));
  return { format: 'a format from addCauseFormat', at: '', causes, lacks, covers: 'all' };
}

/** Anything else is read in the place of the value. An empty `{ errors }` is a success. */
function readAgain(value: unknown, format: AddedFormat, { role, outerStatus, givenBy = [] }: Place): Answer {
  const lead = { at: '', value, holds: 'outcome' as const, outerStatus, givenBy: [...givenBy, format] };
  return { follow: [{ ...lead, role: role && 'body' }], covers: 'all', isHandMade: true };
}

function toRawCause(raw: Properties): RawCause {
  const { field, code, message, value } = raw;
  const path = parsePath(field);
  if ([field, code, message].every((part) => part == null)) throw misread('One of its causes', raw);
  if (field != null && path === undefined) throw misread('The field of one of its causes', field);
  if (code != null && !isText(code) && typeof code !== 'number') throw misread('The code of one of its causes', code);
  if (message != null && !isText(message)) throw misread('The message of one of its causes', message);
  return { path, code, message, value, raw };
}

function misread(part: string, value: unknown): UsageError {
  const wanted = 'a list of { field, code, message, value }, anything else that the cause checks read, or undefined';
  return new UsageError(`A function given to addCauseFormat must give ${wanted}. ${part} is ${describeKind(value)}.`);
}

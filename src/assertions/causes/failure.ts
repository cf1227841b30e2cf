// What reading a failure gives, and matching takes.

import { printPath } from '../paths/print-path';
import type { Segment } from '../paths/segment';
import type { Cause, CauseList, RawCause, Unclear } from './cause';

export interface FoundCause extends Cause {
  readonly list: CauseList;
  readonly isFieldDoubtful: boolean | undefined;
}

export interface Failure {
  readonly lists: readonly CauseList[];
  readonly causes: readonly FoundCause[];
  /** Wrapper errors, envelopes and union branches, which can be found but are not counted. */
  readonly uncounted: readonly FoundCause[];
  readonly unclear: readonly Unclear<FoundCause>[];
  /** Why some part could not be read. The causes are then not all that there are. */
  readonly unread: string | undefined;
  /** The 2xx response that was read, if there was one. */
  readonly success: { readonly status: number; readonly body: unknown } | undefined;
  readonly unclearSuccess?: UnclearSuccess;
}

/** A part of a success that could be errors or data: its name, and what is read if it is errors. */
export type UnclearSuccess = { readonly name: string; readonly ifFailed: Failure };

/** Django's and zod's names for the errors of a whole object. They are no step of a path. */
export const WHOLE_OBJECT_KEYS: readonly unknown[] = ['non_field_errors', '__all__', '_errors'];

export const isWholeObjectKey = (step: unknown): boolean => WHOLE_OBJECT_KEYS.includes(step);

export function toFailure(lists: readonly CauseList[], success: Failure['success']): Failure {
  const causes: FoundCause[] = [];
  const uncounted: FoundCause[] = [];
  const unclear: Unclear<FoundCause>[] = [];
  for (const list of lists) {
    for (const cause of list.causes) (cause.isUncounted ? uncounted : causes).push(toFound(cause, list));
    if (list.unclear) unclear.push({ ...list.unclear, causes: list.unclear.causes.map((one) => toFound(one, list)) });
  }
  return { lists, causes, uncounted, unclear, unread: lists.flatMap(({ unread }) => unread ?? []).sort()[0], success };
}

function toFound({ path: given, code, message, value, raw, isFieldDoubtful }: RawCause, list: CauseList): FoundCause {
  const path: readonly Segment[] | undefined = given?.some(isWholeObjectKey)
    ? given.filter((step) => !isWholeObjectKey(step))
    : given;
  return {
    field: path && printPath(path),
    path,
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    message: typeof message === 'string' ? message : undefined,
    value,
    raw,
    list,
    isFieldDoubtful,
  };
}

/** The shape that users get, and keep in snapshots. */
export function toPublic({ field, path, code, message, value, raw }: Cause): Cause {
  return Object.defineProperty({ field, path, code, message, value }, 'raw', { value: raw }) as Cause;
}

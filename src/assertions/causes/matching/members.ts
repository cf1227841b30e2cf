// An entry may have more members than a cause has room for, such as a problem's `title` beside its `detail`.
import { isRecord } from '../../../shared/kinds';
import { isEnumerable, readProperty } from '../../values/properties';
import type { FoundCause } from '../failure';
import { codesUnderDetail } from '../reading/entries';
import { CODE_KEYS, MESSAGE_KEYS } from '../reading/key-names';
import type { Aspect } from './expectation';

const KEYS_OF: Partial<Record<Aspect, readonly string[]>> = {
  code: [...CODE_KEYS, 'rule', 'status', 'error', 'validatorKey'],
  message: [...MESSAGE_KEYS, 'reason', 'description', 'error_description', 'details', 'messages'],
  value: ['value', 'rejectedValue', 'invalidValue'],
};

export interface Member {
  readonly key: string;
  readonly value: unknown;
}

/** The members of a cause's entry that could be its code, message or value, and that the cause does not show. */
export function droppedMembers(cause: FoundCause, aspect: Aspect): Member[] {
  const { raw, code, message, value } = cause;
  if (!isRecord(raw) || (aspect === 'value' && value !== undefined)) return [];
  const isWanted = (held: unknown): boolean => {
    if (aspect === 'value') return held !== undefined;
    if (typeof held !== 'string' && !(aspect === 'code' && typeof held === 'number')) return false;
    return cause[aspect] === undefined || (held !== code && held !== message);
  };
  // An entry that has a code is one cause, however many `messages` it lists.
  const valuesAt = (key: string): unknown[] =>
    key === 'messages' && message === undefined ? [readProperty(raw, key)].flat() : [readProperty(raw, key)];
  const membersAt = (key: string, values: readonly unknown[]): Member[] =>
    values.filter(isWanted).map((held) => ({ key, value: held }));
  const members = (KEYS_OF[aspect] ?? [])
    .filter((key) => isEnumerable(raw, key) && !(key === 'type' && cause.list.typeIsNoCode))
    .flatMap((key) => membersAt(key, valuesAt(key)));
  return aspect === 'code' ? [...members, ...membersAt('detail', codesUnderDetail(raw))] : members;
}

/**
 * Those that an expectation can find: all of a whole failure's, the `reason` of an entry that has no message, and
 * Sequelize's `validatorKey`.
 */
export function findableMembers(cause: FoundCause, aspect: Aspect): Member[] {
  const isWhole = cause.list.isSummary || cause.list.isEnvelope;
  if (isWhole || (aspect === 'message' && cause.message === undefined)) return droppedMembers(cause, aspect);
  const value = aspect === 'code' && isRecord(cause.raw) ? cause.raw.validatorKey : undefined;
  return typeof value === 'string' ? [{ key: 'validatorKey', value }] : [];
}

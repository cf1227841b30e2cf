// An entry may have more members than a cause has room for, such as a problem's `title` beside its `detail`.
import { isRecord } from '../../kinds';
import { isEnumerable, readProperty } from '../../values/properties';
import type { FoundCause } from '../failure';
import { CODE_KEYS, MESSAGE_KEYS } from '../reading/key-names';
import type { Aspect } from './expectation';

const KEYS_OF: Partial<Record<Aspect, readonly string[]>> = {
  code: [...CODE_KEYS, 'rule', 'status', 'error'],
  message: [...MESSAGE_KEYS, 'reason', 'description', 'error_description', 'details'],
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
  const members = (KEYS_OF[aspect] ?? [])
    .filter((key) => isEnumerable(raw, key) && !(key === 'type' && cause.list.typeIsNoCode))
    .map((key) => ({ key, value: readProperty(raw, key) }));
  return members.filter((member) => isWanted(member.value));
}

/** Those that an expectation can find: all of a whole failure's, and the `reason` of an entry that has no message. */
export function findableMembers(cause: FoundCause, aspect: Aspect): Member[] {
  const isWhole = cause.list.isSummary || cause.list.isEnvelope;
  return isWhole || (aspect === 'message' && cause.message === undefined) ? droppedMembers(cause, aspect) : [];
}

// Effect's Either, Exit and Cause. They are iterable, for `yield*`, but are no lists.
import { isError, isObject, isRecord, type Properties } from '../../kinds';
import type { Answer, Lead, Reader } from '../reader';
import { unreadList } from '../refusal';
import { summaryOf } from './error';

const FIBER_CAUSE = Symbol.for('effect/Runtime/FiberFailure/Cause');

/** The keys that each tag keeps its failures under. */
const FAILURES: Readonly<Record<string, readonly string[]>> = {
  Left: ['left'],
  Failure: ['cause'],
  Fail: ['error'],
  Die: ['defect'],
  Sequential: ['left', 'right'],
  Parallel: ['left', 'right'],
};

// Only Effect's own formatter can turn the tree of a ParseError into messages.
const PARSE_ERROR = {
  refuse: "Effect's ParseError, whose issues are a tree",
  advice: 'Pass ParseResult.ArrayFormatter.formatErrorSync(error), or the result of Schema.standardSchemaV1.',
};

function failureKeys(source: Properties): readonly string[] | undefined {
  const keys =
    typeof source._tag === 'string' && Object.hasOwn(FAILURES, source._tag) ? FAILURES[source._tag] : undefined;
  return !isError(source) && keys?.every((key) => key in source) ? keys : undefined;
}

export const isEffectFailure = (source: Properties): boolean => failureKeys(source) !== undefined;

export const effect: Reader = (source, place): Answer | undefined => {
  const lead = (at: string, value: unknown): Lead => ({ at, value, holds: 'failure', wasThrown: true });
  if (
    source._id === 'ParseError' ||
    (source._tag === 'ParseError' && isRecord(source.issue) && '_tag' in source.issue)
  ) {
    return { ...summaryOf(source), unread: unreadList(PARSE_ERROR, place).unread, covers: 'all' };
  }
  const cause = source._id === 'FiberFailure' ? source.cause : source[FIBER_CAUSE];
  if (isObject(cause)) {
    const follow = [{ at: '.cause', value: cause, holds: 'anything' as const }];
    return isError(source) ? { summary: summaryOf(source), follow } : { follow: [lead('.cause', cause)] };
  }
  if ((source._tag === 'Right' && 'right' in source) || (source._tag === 'Success' && 'value' in source))
    return 'success';
  const keys = failureKeys(source);
  return keys && { follow: keys.map((key) => lead(`.${key}`, source[key])) };
};

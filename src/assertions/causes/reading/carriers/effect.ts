// Effect's Either, Result, Exit and Cause. They are iterable, for `yield*`, but are no lists.
import { isError, isList, isObject, type Properties } from '../../../../shared/kinds';
import { errorSummary } from '../fallback/whole-failure';
import type { Answer, Lead, Reader } from '../reader';

const FIBER_CAUSE = Symbol.for('effect/Runtime/FiberFailure/Cause');

/** Each tag of a failure, and the keys that it keeps the failure under. Effect 4's Result has `failure`. */
const FAILURES: readonly (readonly [tag: string, ...keys: string[]])[] = [
  ['Left', 'left'],
  ['Failure', 'cause'],
  ['Failure', 'failure'],
  ['Fail', 'error'],
  ['Die', 'defect'],
  ['Sequential', 'left', 'right'],
  ['Parallel', 'left', 'right'],
];
const SUCCESSES = [
  ['Right', 'right'],
  ['Success', 'value'],
  ['Success', 'success'],
] as const;

function keysOfTag(source: Properties, tags: typeof FAILURES): string[] | undefined {
  if (typeof source._tag !== 'string' || isError(source)) return undefined;
  return tags.find(([tag, ...keys]) => source._tag === tag && keys.every((key) => key in source))?.slice(1);
}

export const isEffectFailure = (source: Properties): boolean => keysOfTag(source, FAILURES) !== undefined;

export const effect: Reader = (source): Answer | undefined => {
  const lead = (at: string, value: unknown): Lead => ({ at, value, holds: 'failure', wasThrown: true });
  const cause = source._id === 'FiberFailure' ? source.cause : source[FIBER_CAUSE];
  if (isObject(cause)) {
    const follow = [{ at: '.cause', value: cause, holds: 'anything' as const }];
    return isError(source) ? { summary: errorSummary(source), follow } : { follow: [lead('.cause', cause)] };
  }
  if ((source._id === 'Cause' || '~effect/Cause' in source) && isList(source.reasons))
    return { follow: source.reasons.map((reason) => lead('.reasons[*]', reason)) };
  if (keysOfTag(source, SUCCESSES)) return { follow: [], covers: 'all' };
  const keys = keysOfTag(source, FAILURES);
  return keys && { follow: keys.map((key) => lead(`.${key}`, source[key])) };
};

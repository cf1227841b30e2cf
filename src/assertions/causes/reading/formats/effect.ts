// Effect's Either, Result, Exit and Cause, which are iterable but are no lists, and the errors of its Schema.

import { isError, isList, isObject, isRecord, type Properties } from '../../../../shared/kinds';
import type { RawCause } from '../../cause';
import { fullPath, recordsIn } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import { type Answer, NOTHING_FAILED, type Reader, type Refusal, thrownAt } from '../reader';
import { unreadList } from '../refusal';
import { hasNoKeysBut } from '../shapes';
import { flatten } from './list';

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
  const cause = source._id === 'FiberFailure' ? source.cause : source[FIBER_CAUSE];
  if (isObject(cause)) {
    const follow = [{ at: '.cause', value: cause, holds: 'anything' as const }];
    return isError(source) ? { summary: errorSummary(source), follow } : { follow: [thrownAt('.cause', cause)] };
  }
  if ((source._id === 'Cause' || '~effect/Cause' in source) && isList(source.reasons))
    return { follow: source.reasons.map((reason) => thrownAt('.reasons[*]', reason)) };
  if (keysOfTag(source, SUCCESSES)) return NOTHING_FAILED;
  const keys = keysOfTag(source, FAILURES);
  return keys && { follow: keys.map((key) => thrownAt(`.${key}`, source[key])) };
};

const PARSE_ERROR: Refusal = {
  refuse: "Effect's ParseError, whose issues are a tree",
  advice: 'Pass ParseResult.ArrayFormatter.formatErrorSync(error), or the result of Schema.standardSchemaV1.',
};
const SCHEMA_ERROR_AS_JSON: Refusal = {
  refuse: "Effect's SchemaError after JSON, which keeps only its message",
  advice: 'Pass the error itself, or send SchemaIssue.makeFormatterStandardSchemaV1()(error.issue).',
};

/** Effect 3's ParseError and 4's SchemaError. Their tree holds no messages: only Effect's formatter can write them. */
export const effectSchema: Reader = (source, place) => {
  const hasTree = isRecord(source.issue) && '_tag' in source.issue;
  if (source._tag === 'SchemaError' && hasTree && isError(source))
    return { format: "Effect's Schema", at: '.issue', causes: leavesIn(source), covers: 'all' };
  const isParseError = source._id === 'ParseError' || (source._tag === 'ParseError' && hasTree);
  const isJson = source._tag === 'SchemaError' && !isError(source) && hasNoKeysBut(source, ['_tag', 'message']);
  if (!isParseError && !isJson) return undefined;
  const { unread } = unreadList(isJson ? SCHEMA_ERROR_AS_JSON : PARSE_ERROR, place);
  return { ...errorSummary(source), unread, covers: 'all' };
};

const childrenOf = (issue: Properties): Properties[] => recordsIn(issue.issues ?? [issue.issue]);

function leavesIn(error: Properties): RawCause[] {
  const parents = new Map<Properties, Properties>();

  /** What the error would say if it held this leaf alone, with no path. A filter above the leaf may supply the text. */
  function messageOf(leaf: Properties): string {
    let tree = leaf;
    for (let parent = parents.get(leaf); parent; parent = parents.get(parent)) {
      if (parent._tag === 'Filter') tree = Object.create(parent, { issue: { value: tree } });
      else if (parent._tag === 'Pointer') tree = Object.create(parent, { issue: { value: tree }, path: { value: [] } });
    }
    return Object.create(error, { issue: { value: tree } }).message;
  }

  return flatten([error.issue as Properties], {
    read: (issue, path) => (childrenOf(issue).length > 0 ? [] : { path, code: issue._tag, message: messageOf(issue) }),
    inner(issue) {
      const children = childrenOf(issue);
      for (const child of children) parents.set(child, issue);
      return children;
    },
    counts: () => true,
    base: fullPath,
  });
}

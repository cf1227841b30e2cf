import { UsageError } from '../../../shared/errors';
import { describeKind, isList, isPlain, isRecord, isRegExp, type Properties } from '../../../shared/kinds';
import { rejectUnknownKeys } from '../../../shared/options';
import { shorten } from '../../../shared/text';
import { ownCopy, type ParsedPattern, parsePattern } from '../../paths/parse-pattern';
import { printPath } from '../../paths/print-path';
import type { Pattern } from '../../paths/segment';
import { type AnyMatcher, isMatcher } from '../../values/matcher';
import { isWholeObjectKey } from '../failure';
import { literal } from './advice';

type Text = string | RegExp | AnyMatcher;

interface CauseKeys {
  /** Where the fault is. A matcher is given the printed path. */
  readonly field: Pattern | AnyMatcher;
  /** Another name for `field`. */
  readonly path: Pattern | AnyMatcher;
  /** The library's own code. */
  readonly code: Text | number;
  /** Another name for `code`. */
  readonly reason: Text | number;
  /** Another name for `code`. */
  readonly type: Text | number;
  /** A string must equal the whole message. */
  readonly message: Text;
  /** The rejected value, compared as by `unorderedEqual`. */
  readonly value: unknown;
  /** Properties that the library's own entry must have. */
  readonly raw: object;
}

/**
 * A field pattern, or an object with at least one of `field`, `code`, `message`, `value` and `raw`.
 *
 * @example
 * const expected: CauseExpectation[] = ['items[*].qty', { field: 'email', message: /required/ }];
 */
export type CauseExpectation =
  string | RegExp | { [Key in keyof CauseKeys]: Pick<CauseKeys, Key> & Partial<Omit<CauseKeys, Key>> }[keyof CauseKeys];

export type Aspect = 'field' | 'code' | 'message' | 'value' | 'raw';

/** An expectation, checked and with its keys under their first names. */
export interface ExpectedCause {
  readonly given: Readonly<Partial<Record<Aspect, unknown>>>;
  /** `field`, unless that is absent or a matcher. */
  readonly pattern: ParsedPattern | undefined;
}

export const ASPECTS: readonly Aspect[] = ['field', 'code', 'message', 'value', 'raw'];

const OTHER_NAMES: Readonly<Record<string, Aspect>> = { path: 'field', reason: 'code', type: 'code' };
const KEYS = [...ASPECTS, ...Object.keys(OTHER_NAMES)];
const EXAMPLE = "a field pattern such as 'items[*].qty', or an object such as { field, code, message }";

export function readExpectation(expectation: unknown): ExpectedCause {
  const isPattern = typeof expectation === 'string' || isRegExp(expectation);
  const given = isPattern ? { field: expectation } : readAspects(expectation);
  const hasPattern = given.field !== undefined && !isMatcher(given.field);
  const pattern = hasPattern ? parsePattern(given.field) : undefined;
  if (isList(pattern) && pattern.some(isWholeObjectKey)) {
    const meant = literal(shorten(printPath(pattern.filter((step) => !isWholeObjectKey(step))), 200));
    throw new UsageError(`"${String(pattern.find(isWholeObjectKey))}" stands for the whole object. Write ${meant}.`);
  }
  return { given, pattern };
}

function readAspects(expectation: unknown): Partial<Record<Aspect, unknown>> {
  if (!isRecord(expectation) || isMatcher(expectation) || Object.keys(expectation).length === 0) {
    const advice = 'Use containsCauses for several, and put a matcher or an array of segments under a key.';
    throw new UsageError(`An expected cause is ${EXAMPLE}. Received ${describeKind(expectation)}. ${advice}`);
  }
  rejectUnknownKeys(expectation, KEYS, 'key');
  const given: Partial<Record<Aspect, unknown>> = {};
  for (const key of Object.keys(expectation)) {
    const aspect = OTHER_NAMES[key] ?? (key as Aspect);
    if (aspect in given) throw new UsageError(`An expected cause names its ${aspect} twice. Remove "${key}".`);
    given[aspect] = readAspect(expectation, key, aspect);
  }
  return given;
}

function readAspect(expectation: Properties, key: string, aspect: Aspect): unknown {
  const value = expectation[key];
  if (value === undefined) throw new UsageError(`"${key}" is undefined, so it would check nothing. Leave it out.`);
  if (aspect === 'field' || aspect === 'value' || isMatcher(value)) return value;
  if (aspect === 'raw') {
    if (isRecord(value) && !(isPlain(value) && Reflect.ownKeys(value).length === 0)) return value;
    throw new UsageError(`"raw" must be an object with the properties to look for. Received ${describeKind(value)}.`);
  }
  if (isRegExp(value)) return ownCopy(value);
  if (typeof value === 'string' || (aspect === 'code' && typeof value === 'number')) return value;
  throw new UsageError(`"${key}" must be a string, a RegExp or a matcher. Received ${describeKind(value)}.`);
}

// Finds the causes that agree with each expectation's patterns, strings and RegExps, by index where it can.

import { UsageError } from '../../../shared/errors';
import { addToGroup } from '../../../shared/groups';
import { isList, isRegExp } from '../../../shared/kinds';
import { count } from '../../../shared/text';
import type { Pool } from '../../pairing/pairing';
import { literalPath } from '../../paths/parse-pattern';
import { printPath } from '../../paths/print-path';
import { isSegment, type Segment } from '../../paths/segment';
import type { FoundCause } from '../failure';
import type { ExpectedCause } from './expectation';
import { type CauseMatcher, isTextual } from './match';

const TEXT_ASPECTS = ['field', 'code', 'message'] as const;
const MAX_TRIES = 100_000_000;

type TextAspect = (typeof TEXT_ASPECTS)[number];

/** For each expectation, the indexes of the causes that agree with its text. Those that are spelled alike share a pool. */
export function textPools(
  causes: readonly FoundCause[],
  wanted: readonly ExpectedCause[],
  matcher: CauseMatcher,
): Pool[] {
  const indexes = new Map<string, Map<string, number[]>>();
  /** The causes that have `key` among their keys. Each index is built when it is first needed. */
  function lookUp(name: string, key: string, keysOf: (cause: FoundCause) => string[]): Pool {
    if (!indexes.has(name)) indexes.set(name, indexBy(causes, keysOf));
    return indexes.get(name)!.get(key) ?? [];
  }
  const withSegment = (segment: Segment): Pool =>
    lookUp('segments', String(segment), ({ path = [] }) => [...new Set(path.map(String))]);

  const scans = new Map<string, { one: ExpectedCause; asked: TextAspect[]; pool: Pool }>();
  const plans = wanted.map((one) => {
    const asked = TEXT_ASPECTS.filter((aspect) => aspect in one.given && isTextual(one.given[aspect], aspect));
    const literals = asked.filter((aspect) => isLiteral(one, aspect));
    const text = joined(literals.map((aspect) => spelling(one, aspect)));
    const pool = lookUp(literals.join(), text, (cause) => textsOf(cause, literals, matcher));
    if (literals.length === asked.length) return { pool };

    const key = joined(asked.map((aspect) => `${aspect} ${isRegExp(one.given[aspect])} ${spelling(one, aspect)}`));
    const segments = isList(one.pattern) && !literals.includes('field') ? one.pattern.filter(isSegment) : [];
    if (!scans.has(key)) scans.set(key, { one, asked, pool: segments.map(withSegment).reduce(smaller, pool) });
    return scans.get(key)!;
  });

  checkTries([...scans.values()].reduce((sum, { pool }) => sum + pool.length, 0));
  for (const scan of scans.values()) {
    scan.pool = scan.pool.filter((right) =>
      scan.asked.every((aspect) => matcher.agrees(causes[right]!, scan.one, aspect)),
    );
  }
  return plans.map(({ pool }) => pool);
}

const smaller = (a: Pool, b: Pool): Pool => (b.length < a.length ? b : a);

function checkTries(tries: number): void {
  if (tries <= MAX_TRIES) return;
  throw new UsageError(
    `These RegExps and wildcards would be tried on causes ${count(tries)} times, past the limit of ${count(MAX_TRIES)}. ` +
      'Give each expected cause a field, code or message as plain text, or split the list.',
  );
}

function indexBy(causes: readonly FoundCause[], keysOf: (cause: FoundCause) => string[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  causes.forEach((cause, right) => {
    for (const key of keysOf(cause)) addToGroup(index, key, right);
  });
  return index;
}

/** A cause's `aspects`, joined. That is one text, unless the cause has several codes or messages. */
function textsOf(cause: FoundCause, aspects: readonly TextAspect[], matcher: CauseMatcher): string[] {
  let keys = [''];
  for (const aspect of aspects) {
    const members = matcher.membersOf(cause, aspect);
    const own = cause[aspect] === undefined ? [] : [String(cause[aspect])];
    const texts = members.length === 0 ? own : [...new Set([...own, ...members.map(String)])];
    const after = (key: string): string[] => texts.map((text) => key + withLength(text));
    keys = keys.length === 1 ? after(keys[0]!) : keys.flatMap(after);
  }
  return keys;
}

function isLiteral({ given, pattern }: ExpectedCause, aspect: TextAspect): boolean {
  return aspect === 'field' ? literalPath(pattern!) !== undefined : !isRegExp(given[aspect]);
}

function spelling({ given, pattern }: ExpectedCause, aspect: TextAspect): string {
  return aspect === 'field' && !isRegExp(pattern) ? printPath(pattern!) : String(given[aspect]);
}

/** Lengths keep the parts apart, whatever characters they hold. */
const withLength = (text: string): string => `${text.length}:${text}`;
const joined = (texts: readonly string[]): string => texts.map(withLength).join('');

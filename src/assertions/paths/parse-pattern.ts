import { UsageError } from '../../shared/errors';
import { describeKind, isList, isRegExp } from '../../shared/kinds';
import { quote, shorten } from '../../shared/text';
import { isSegment, type Segment, toSegment } from './segment';
import { tokenize, type WrittenKey } from './tokenize';

export const ANY_ONE = { wildcard: '*' } as const;
export const ANY_DEPTH = { wildcard: '**' } as const;

export type Step = Segment | typeof ANY_ONE | typeof ANY_DEPTH;
export type ParsedPattern = readonly Step[] | RegExp;

export function parsePattern(pattern: unknown): ParsedPattern {
  if (typeof pattern === 'string') return tokenize(pattern).map((token) => toStep(token, pattern));
  if (isRegExp(pattern)) return ownCopy(pattern);
  if (isList(pattern) && Array.from(pattern).every(isSegment)) return Array.from(pattern as Segment[], toSegment);
  throw new UsageError(
    `A pattern is a string such as 'items[*].qty', a RegExp, or an array of keys and indexes. Received ${describeKind(pattern)}.`,
  );
}

/** The one path that `pattern` matches, if there is only one. */
export function literalPath(pattern: ParsedPattern): readonly Segment[] | undefined {
  return isList(pattern) && pattern.every(isSegment) ? pattern : undefined;
}

export function namesAnIndex(pattern: ParsedPattern): boolean {
  return isList(pattern) && pattern.some((step) => typeof step === 'number');
}

/** Matching writes to the `lastIndex` of a global or sticky RegExp, and the user's must stay as it is. */
export function ownCopy(regExp: RegExp): RegExp {
  return new RegExp(regExp.source, regExp.flags);
}

function toStep({ key, form, isMalformed }: WrittenKey, pattern: string): Step {
  if (form === 'quoted' || typeof key === 'symbol') return toSegment(key);
  if (key === '*') return ANY_ONE;
  if (key === '**') return ANY_DEPTH;
  if (!isMalformed && !(form === 'bare' && key.includes('*'))) return toSegment(key);
  throw new UsageError(
    `The pattern ${quote(shorten(pattern, 200))} is malformed at ${quote(shorten(key, 80))}. A segment is a name, an ` +
      'index, * or **, as in a[0].**.b. Write any other key as a JSON string, ["a*"], and use a RegExp for part of a name.',
  );
}

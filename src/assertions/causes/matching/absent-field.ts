// A "no" about a field needs proof, since it is a pass under `.not`. These throw where the failure may be about the field.

import { unanswerable } from '../../../shared/errors';
import { isError, isList } from '../../../shared/kinds';
import { shorten } from '../../../shared/text';
import { printPath } from '../../paths/print-path';
import { readProperty } from '../../values/properties';
import type { Failure, FoundCause } from '../failure';
import { isText } from '../reading/shapes';
import { byField, byText, refuseUnclear, writeInstead } from './advice';
import type { ExpectedCause } from './expectation';
import { NameSearch } from './mentions';
import type { CauseQuestion } from './pair';
import { textPools } from './pools';
import { similarCauses } from './similar-fields';

/** `missing` are the expectations that were left without a cause. */
export function rejectUnprovenFields({ found, matcher }: CauseQuestion, missing: readonly ExpectedCause[]): void {
  const asked = missing.filter(({ given }) => 'field' in given);
  if (asked.length === 0) return;
  const all = [...found.causes, ...found.uncounted, ...found.unclear.flatMap(({ causes }) => causes)];
  const fields = asked.flatMap(({ given, pattern }) => (pattern ? { given: { field: given.field }, pattern } : []));
  const pools = textPools(all, fields, matcher);
  const absent = fields.filter((_, at) => pools[at]!.length === 0).map(({ pattern }) => pattern);
  if (absent.length === 0 && fields.length === asked.length) return;

  const similar = similarCauses(all, absent, matcher);
  reject('No cause is at that field, but one at another may be about it', similar.map(byField));
  const names = absent.flatMap((pattern) => (isList(pattern) ? (pattern.findLast(isText) ?? []) : []));
  if (names.length > 0) reject('No cause is at that field, but one names it', mentions(found, new NameSearch(names)));
  // A test whose code crashed before it validated anything has not shown that a field is valid.
  reject(
    'The failure is a crash, which does not tell whether a field is valid',
    found.causes.filter(isCrash).map(byText),
  );
}

function reject(why: string, lines: readonly string[]): void {
  if (lines.length > 0) throw unanswerable(`${why}. ${writeInstead(lines)}`);
}

/** How to expect each cause that names a field without being at it. */
function mentions({ causes, uncounted, unclear }: Failure, search: NameSearch): string[] {
  const seen = new Set<unknown>();
  const parts = unclear.filter(({ unknownShape }) => search.keyIn(unknownShape, seen) !== undefined);
  if (parts.length > 0) throw refuseUnclear(parts);

  function mentionIn(cause: FoundCause): string | [] {
    const { path, message, raw, list, isFieldDoubtful } = cause;
    const mayLackField = path ? isFieldDoubtful : !list.quotesSource;
    // The list may be under `emailErrors`, and a map's text may be a name: `{ target: ['email'] }`.
    const inText = (text: string): boolean =>
      (mayLackField && (search.inSentence(text) || search.isName(/\.(\w+?)_?errors$/i.exec(list.at)?.[1] ?? ''))) ||
      (isText(raw) && !/\s/.test(text) && search.isName(text));
    if (message !== undefined && inText(message)) return byText(cause);
    const key = mayLackField && !path ? search.keyIn(raw, seen) : undefined;
    return key === undefined ? [] : `raw: { ${shorten(printPath([key]), 80)}: … }`;
  }

  const named = causes.flatMap(mentionIn);
  if (causes.some(({ path }) => path)) return named;
  // An outer error may say which field the inner one was about. The inner one is no part of its data.
  const wrappers = uncounted.filter(({ list, path }) => list.isSummary && !path);
  for (const { raw } of wrappers) seen.add(readProperty(raw, 'cause')).add(readProperty(raw, 'error'));
  return [...named, ...wrappers.flatMap(mentionIn)];
}

const isCrash = ({ raw, path, code, list }: FoundCause): boolean =>
  Boolean(list.isSummary) &&
  path === undefined &&
  code === undefined &&
  isError(raw) &&
  ['TypeError', 'ReferenceError'].includes(raw.name);

// The rule for what no reader knows. A reader takes the one list that it knows, if any. The keys that remain are read
// in four steps, and if they give no cause either, the failure itself is the one cause.

import { isList, isObject, isRecord, type Properties } from '../../../../shared/kinds';
import { compareText } from '../../../../shared/text';
import { type CauseList, hasCauses, hasFields, uncounted, uncountIf } from '../../cause';
import { isWholeObjectKey } from '../../failure';
import { storedEntries } from '../entries';
import { INNER_FAILURE_KEYS, isIgnoredKey, LIST_KEYS, namesErrors } from '../key-names';
import type { Follow, Place, Reading } from '../reader';
import { hasFailureFlag, isFilled, saysItFailed } from '../shapes';
import { isFailedBody, readFailedBody } from './failed-body';
import { readMaps, rowOf } from './maps';
import { withoutRepeats } from './repeats';
import { LEVELS, parsed, searchKey, skippingGetters } from './search';
import { envelopeOf, failureStatus, messageSummary, withSummary } from './whole-failure';

/** All the lists in `source`, or `undefined` if no reader knew it and it holds none. */
export function withRemainingKeys(
  source: Properties,
  reading: Reading | undefined,
  outer: Place,
  inner: Follow,
): CauseList[] | undefined {
  const place = { ...outer, isInFailure: outer.isInFailure || hasFailureFlag(source) };
  const follow: Follow = (lead) => inner({ isInFailure: place.isInFailure, ...lead });
  const own = (reading?.lists ?? []).flatMap((list) => withInnerLists(list, place, follow));
  const covers = isList(source) ? 'all' : (reading?.covers ?? []);
  let lists = covers === 'all' ? own : readKeys(source, own, reading, place, follow);
  if (!reading && !lists.some((list) => hasCauses(list) || list.unread) && isFailedBody(source, place)) {
    const asMap = readFailedBody(source, place);
    if (lists.length === 0 || asMap.some(hasCauses)) lists = asMap;
  }

  if (reading?.summary) return withSummary(reading.summary, lists);
  if (lists.some(hasCauses)) {
    const isOwnCause = lists.some(({ causes }) => causes[0]?.raw === source);
    const isMapOfErrors = place.role === 'errors' && covers === 'all';
    if (isList(source) || isOwnCause || isMapOfErrors || reading?.isCarrier) return lists;
    return [...envelopeOf(source, place.at, covers === 'all' ? [] : covers), ...lists];
  }
  if (lists.length === 0) return reading && !hasFailureFlag(source) ? [] : undefined;
  if (place.holds === 'anything' || lists.some(({ unread }) => unread)) return lists;

  // It has only unclear parts. If it has a message, or is surely a failure, it is one cause. Otherwise it is refused.
  const summary = messageSummary(source, place);
  if (summary) return withSummary({ ...summary, at: place.at }, lists);
  if (place.holds !== 'failure' && !saysItFailed(source)) return undefined;
  return withSummary({ format: 'failure', at: place.at, causes: [{ raw: source }], isSummary: true }, lists);
}

/**
 * An entry that anyone may add to, such as a GraphQL error, can hold a list of its own. An entry with no field gives way
 * to that list. One with a field stays, and the list can only be found.
 */
function withInnerLists(list: CauseList, place: Place, follow: Follow): CauseList[] {
  if (!list.openEntries?.length) return [list];
  const steps = `${list.at.slice(place.at.length)}[*]`;
  const inEntry: Follow = (lead) => follow({ ...lead, at: steps + lead.at, status: undefined, isInFailure: false });
  const ofEntry: Place = { at: place.at + steps, holds: 'anything', levelsLeft: LEVELS };

  const replaced = new Set<unknown>();
  const inner = list.openEntries.flatMap((cause) => {
    const held = isRecord(cause.raw) ? storedEntries(cause.raw).filter(([, value]) => isObject(value)) : [];
    if (held.length === 0) return [];
    const found = (withRemainingKeys(Object.fromEntries(held), undefined, ofEntry, inEntry) ?? []).filter(hasFields);
    if (found.length > 0 && !cause.path) replaced.add(cause);
    return cause.path ? found.map(uncounted) : found;
  });
  const causes = uncountIf(list.causes, (cause) => replaced.has(cause));
  return [{ ...list, causes, openEntries: undefined }, ...inner];
}

/** The lists that a reader gave, and those under the keys that it left. */
function readKeys(
  source: Properties,
  own: CauseList[],
  reading: Reading | undefined,
  place: Place,
  follow: Follow,
): CauseList[] {
  // The keys that hold a list or a map, and have given nothing yet.
  const left = remainingValues(source, isList(reading?.covers) ? reading.covers : []);
  if (left.size === 0) return own;
  // The lists so far, a group for each key. Siblings belong to another object, as `billing.errors` does.
  const groups = [own];
  const siblings: CauseList[][] = [];
  const found = (): CauseList[] => [reading?.summary ?? [], ...groups, ...siblings].flat();
  const status = failureStatus(source, place);

  // Step 1. Whatever is under a key that names errors is causes, or is refused.
  for (const [key, value] of left) {
    if (!namesErrors(key) && !isWholeObjectKey(key)) continue;
    const lists = follow({ at: `.${key}`, value, holds: 'outcome', role: 'errors' });
    groups.push(isWholeObjectKey(key) ? lists.map(atRoot) : lists);
    left.delete(key);
  }
  const isSuccess = reading !== undefined && own.length === 0 && !reading.summary;
  if (isSuccess) return withoutRepeats(groups, siblings);

  // Step 2. A key such as `error` or `cause` may hold another failure. Beside a list, that only sums the list up.
  const failures = INNER_FAILURE_KEYS.filter((key) => left.has(key) && isFilled(source[key])).map((key) => {
    // An object that the user passed, and that has nothing else to say, has failed if it has an `error`.
    const isInFailure = place.isInFailure || (key === 'error' && !reading && place.holds === 'outcome');
    const lead = { at: `.${key}`, value: source[key], role: roleOf(key, source), isInFailure, outerStatus: status };
    const lists = follow({ ...lead, holds: 'anything' });
    if (lists.length > 0) left.delete(key);
    return lists;
  });
  const isBesideList = [...groups, ...failures].some(hasList);
  for (const lists of failures) groups.push(isBesideList && !hasList(lists) ? setAside(lists) : lists);

  // Step 3. Under any other key, a list counts if its shape proves that it is causes.
  const isFailure = place.isInFailure || place.holds === 'failure' || saysItFailed(source) || found().length > 0;
  const levels = isFailure ? LEVELS : (place.levelsLeft ?? 0);
  // A library's own object has nothing beside its list but more errors, or `details`.
  const isFromLibrary = reading !== undefined && !reading.isHandMade;
  let messages: CauseList[] = [];
  for (const [key, value] of levels === 0 || (isFromLibrary && found().some(hasFields)) ? [] : left) {
    const role = roleOf(key, source);
    const lists = searchKey(key, value, { role, levelsLeft: levels - 1 }, follow);
    if (lists.length === 0) continue;
    left.delete(key);
    if (key === 'messages' && isList(value)) messages = lists;
    else (role || isList(value) ? groups : siblings).push(lists);
  }
  if (messages.length > 0) groups.push(hasList(found()) ? messages.map(withoutNotices) : messages);

  // Step 4. The table. In what may be data, only listed maps are read, and only under keys that are meant for them.
  const isOutcome = isFailure || place.holds === 'outcome';
  const properties = [...left].filter(([key]) => {
    if (isFromLibrary || (!isOutcome && levels === 0)) return INNER_FAILURE_KEYS.includes(key);
    return isOutcome || ![undefined, 'data'].includes(rowOf(key, source));
  });
  const owner = { source, at: place.at, status, found: found() };
  const maps = properties.length > 0 ? skippingGetters(() => readMaps(owner, properties, isOutcome)) : [];
  return withoutRepeats([...groups, ...maps], siblings);
}

function roleOf(key: string, source: Properties): Place['role'] {
  const row = rowOf(key, source);
  return row && (row === 'body' ? 'error' : 'map');
}

const setAside = (lists: readonly CauseList[]): CauseList[] =>
  lists.filter(({ unread, unclear }) => !unread && !unclear).map(uncounted);

const hasList = (lists: readonly CauseList[]): boolean => lists.some((list) => hasCauses(list) && !list.isSummary);

/** Beside a list of errors, `messages` with no field are notices, as in Cloudflare's API. */
function withoutNotices(list: CauseList): CauseList {
  return { ...list, causes: uncountIf(list.causes, ({ path }) => !path) };
}

function atRoot(list: CauseList): CauseList {
  const causes = list.causes.map((cause) => ({ ...cause, path: cause.path ?? [] }));
  return { ...list, causes, lacks: list.lacks?.filter((facet) => facet !== 'field') };
}

const USUAL_KEYS = [...new Set([...LIST_KEYS, ...INNER_FAILURE_KEYS])];

/** The lists and maps in `source` that no reader has read. One that is there under two names gets the more telling one. */
function remainingValues(source: Properties, covered: readonly string[]): Map<string, unknown> {
  const stored = storedEntries(source).filter(([key]) => !USUAL_KEYS.includes(key) && !isIgnoredKey(key));
  const entries = [
    ...USUAL_KEYS.map((key) => [key, source[key]] as const),
    ...stored.sort(([a], [b]) => compareText(a, b)),
  ];
  const seen = new Set(covered.map((key) => source[key]));
  const values = new Map<string, unknown>();
  for (const [key, held] of [...entries.filter(([name]) => namesErrors(name)), ...entries]) {
    if (seen.has(held)) continue;
    const value = parsed(held);
    if (!skippingGetters(() => [isFilled(value)])[0]) continue;
    seen.add(held);
    values.set(key, value);
  }
  return values;
}

// What a reader left. A reader takes the one list that it knows; this finds the others, so that none is lost in silence.
import { isError, isList, isObject, isPlain, isRecord, type Properties } from '../kinds';
import { statusOf } from '../values/http-status';
import { summaryOf } from './carriers/error';
import { type CauseList, hasCauses, hasFields, uncounted } from './cause';
import { withoutEcho } from './echo';
import { isText } from './entries';
import { DOUBTFUL_KEYS, holdsErrors, isFilled, isOfTheWhole, LIST_KEYS, saysItFailed, storedEntries } from './keys';
import type { Follow, Place } from './reader';
import { possibleCauses, search } from './search';

/** What came of a reader's answer. With no lists and no summary, it is a success. */
export interface Reading {
  readonly lists: readonly CauseList[];
  readonly summary?: CauseList | undefined;
  readonly covers: readonly string[] | 'all';
}

/** All the lists in `source`, or `undefined` if no reader knew it and it holds none. */
export function withTheRest(
  source: Properties,
  reading: Reading | undefined,
  outer: Place,
  inner: Follow,
): CauseList[] | undefined {
  const place = { ...outer, isInFailure: outer.isInFailure || saysItFailed(source) };
  const follow: Follow = (lead) => inner({ isInFailure: place.isInFailure, ...lead });
  const lists =
    isList(source) || reading?.covers === 'all'
      ? openUp(reading, place, follow)
      : readOn(source, reading, place, follow);

  if (reading?.summary) return [lists.some(hasCauses) ? uncounted(reading.summary) : reading.summary, ...lists];
  if (lists.length === 0) return reading && !saysItFailed(source) ? [] : undefined;
  // An envelope that no reader knew can still be found by its message.
  return !reading && isText(source.message) ? [{ ...uncounted(summaryOf(source)), at: place.at }, ...lists] : lists;
}

/** Reads the keys that hold errors, then those that may, and last searches the others if no cause has a field yet. */
function readOn(source: Properties, reading: Reading | undefined, place: Place, follow: Follow): CauseList[] {
  const summary = reading?.summary;
  const covered = isList(reading?.covers) ? reading.covers : [];
  // The same list is often there under two names.
  const taken = new Set(covered.map((key) => source[key]));
  const isNew = (value: unknown): boolean => isFilled(value) && taken.size < taken.add(value).size;
  const usual = LIST_KEYS.map((key): [string, unknown] => [key, source[key]]);
  const stored = storedEntries(source);

  let lists = openUp(reading, place, follow);
  const isSuccess = reading !== undefined && lists.length === 0 && !summary;
  for (const [key, value] of [...usual, ...stored].filter(([name, held]) => holdsErrors(name) && isNew(held))) {
    lists = withoutEcho(lists, follow({ at: `.${key}`, value, holds: 'outcome', isErrors: 'surely' }));
  }
  if (isSuccess) return lists;
  const others = stored.filter(([key, value]) => !covered.includes(key) && !taken.has(value));
  const doubtful = DOUBTFUL_KEYS.filter((key) => isNew(source[key]));
  lists = withDoubtful(source, doubtful, lists, follow);

  const saysSo = place.isInFailure || place.holds === 'failure' || (statusOf(source) ?? 0) >= 400;
  const known = summary ? [summary, ...lists] : lists;
  if (known.some(hasFields)) {
    const beside = isPlain(source) ? others.filter(([key]) => !doubtful.includes(key) && !isOfTheWhole(key)) : [];
    return [...lists, ...possibleCauses(beside, place)];
  }
  if (!saysSo && known.length === 0) return lists;
  const unsearched = others.filter(([key]) => key === 'details' || !doubtful.includes(key));
  return withoutEcho(lists, search(unsearched, place, isError(source), follow));
}

function openUp(reading: Reading | undefined, place: Place, follow: Follow): CauseList[] {
  return (reading?.lists ?? []).flatMap((list) => withInnerLists(list, place, follow));
}

/** Beside a list, what these keys hold is a summary of it or other data, unless it is plainly another list. */
function withDoubtful(source: Properties, keys: readonly string[], first: CauseList[], follow: Follow): CauseList[] {
  const found: CauseList[][] = [];
  for (const key of keys) {
    // If a body has nothing else to say, its `details` are its causes.
    const isLast = key === 'details' && !isError(source) && [first, ...found].flat().length === 0;
    found.push(
      follow({ at: `.${key}`, value: source[key], holds: isLast ? 'outcome' : 'anything', isErrors: 'likely' }),
    );
  }
  const hasList = (lists: readonly CauseList[]): boolean => lists.some((list) => hasCauses(list) && !list.isSummary);
  const isBesideList = [first, ...found].some(hasList);
  const aside = (lists: CauseList[]): CauseList[] => lists.filter(({ unread }) => !unread).map(uncounted);
  return found.map((lists) => (isBesideList && !hasList(lists) ? aside(lists) : lists)).reduce(withoutEcho, first);
}

/** An entry with no field gives way to a list inside it. One with a field stays, and that list can only be found. */
function withInnerLists(list: CauseList, place: Place, follow: Follow): CauseList[] {
  const inner: CauseList[] = [];
  const replaced = new Set();
  const at = `${list.at.slice(place.at.length)}[*]`;
  for (const cause of list.openEntries ?? []) {
    if (!isRecord(cause.raw)) continue;
    const held = storedEntries(cause.raw).filter(([, value]) => isObject(value));
    const found = search(held, place, true, (lead) => follow({ ...lead, at: at + lead.at })).filter(hasFields);
    inner.push(...(cause.path ? found.map(uncounted) : found));
    if (found.length > 0 && !cause.path) replaced.add(cause);
  }
  const causes = list.causes.map((cause) => (replaced.has(cause) ? { ...cause, isUncounted: true } : cause));
  return [{ ...list, causes, openEntries: undefined }, ...inner];
}

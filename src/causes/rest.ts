// What a reader left. A reader takes the one list that it knows; this finds the others, so that none is lost in silence.
import { isError, isList, isObject, isRecord, type Properties } from '../kinds';
import { statusOf } from '../values/http-status';
import { summaryOf } from './carriers/error';
import { type CauseList, hasCauses, hasFields, uncounted } from './cause';
import { withoutEcho } from './echo';
import { isText } from './entries';
import { DOUBTFUL_KEYS, holdsErrors, isFilled, LIST_KEYS, saysItFailed, storedEntries } from './keys';
import type { Lead, Place } from './reader';
import { search } from './search';

/** What came of a reader's answer. With no lists and no summary, it is a success. */
export interface Reading {
  readonly lists: readonly CauseList[];
  readonly summary?: CauseList | undefined;
  readonly covers: readonly string[] | 'all';
}

type Follow = (lead: Lead) => CauseList[];

/** All the lists in `source`, or `undefined` if no reader knew it and it holds none. */
export function withTheRest(
  source: Properties,
  reading: Reading | undefined,
  place: Place,
  inner: Follow,
): CauseList[] | undefined {
  const { lists: first = [], summary, covers = [] } = reading ?? {};
  const isInFailure = place.isInFailure || saysItFailed(source);
  const follow: Follow = (lead) => inner({ ...lead, isInFailure });
  let lists = first.flatMap((list) => withInnerLists(list, place, follow));
  const isSuccess = reading !== undefined && first.length === 0 && !summary;

  if (covers !== 'all' && !isList(source)) {
    // The same list is often there under two names.
    const taken = new Set(covers.map((key) => source[key]));
    const isNew = (value: unknown): boolean => isFilled(value) && taken.size < taken.add(value).size;
    for (const [key, value] of listsHeldBy(source).filter(([, held]) => isNew(held))) {
      lists = withoutEcho(lists, follow({ at: `.${key}`, value, holds: 'outcome', isErrors: 'surely' }));
    }
    if (!isSuccess)
      lists = withDoubtful(
        source,
        DOUBTFUL_KEYS.filter((key) => isNew(source[key])),
        lists,
        follow,
      );

    const hasFailed =
      summary || lists.length > 0 || isInFailure || place.holds === 'failure' || (statusOf(source) ?? 0) >= 400;
    if (!isSuccess && hasFailed && ![...lists, ...(summary ? [summary] : [])].some(hasFields)) {
      const others = storedEntries(source).filter(
        ([key, value]) => !covers.includes(key) && !(isObject(value) && taken.has(value) && key !== 'details'),
      );
      lists = withoutEcho(lists, search(others, { ...place, isInFailure }, isError(source), follow));
    }
  }
  if (!reading && lists.length > 0 && isText(source.message))
    lists.push({ ...uncounted(summaryOf(source)), at: place.at });
  if (summary) return [lists.some(hasCauses) ? uncounted(summary) : summary, ...lists];
  return lists.length > 0 || (isSuccess && !saysItFailed(source)) ? lists : undefined;
}

function listsHeldBy(source: Properties): [string, unknown][] {
  const usual = LIST_KEYS.filter(holdsErrors).map((key): [string, unknown] => [key, source[key]]);
  return [...usual, ...storedEntries(source).filter(([key]) => holdsErrors(key))];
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

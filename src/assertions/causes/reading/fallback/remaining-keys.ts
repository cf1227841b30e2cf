// The rule for what no reader knows. A reader takes the one list that it knows, if any. The keys that remain are read
// in four steps, and if they give no cause either, the failure itself is the one cause.
import { isList, type Properties } from '../../../../shared/kinds';
import { compareText } from '../../../../shared/text';
import { type CauseList, hasCauses, hasFields, uncounted } from '../../cause';
import { isWholeObjectKey } from '../../failure';
import { storedEntries } from '../entries';
import { INNER_FAILURE_KEYS, isIgnoredKey, LIST_KEYS, namesErrors } from '../key-names';
import type { Follow, Place, Reading } from '../reader';
import { hasFailureFlag, isFilled, saysItFailed } from '../shapes';
import { isFailedBody, readFailedBody } from './failed-body';
import { withInnerLists } from './inner-lists';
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
  const own = (reading?.lists ?? []).flatMap((list) => withInnerLists(list, place, follow, withRemainingKeys));
  const covers = isList(source) ? 'all' : (reading?.covers ?? []);
  let lists = covers === 'all' ? own : new RemainingKeys(source, covers, reading, place, follow).read(own);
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

class RemainingKeys {
  /** The keys that hold a list or a map, and have given nothing yet. */
  private readonly left: Map<string, unknown>;
  /** The lists found so far, a group for each key. */
  private readonly groups: CauseList[][] = [];
  /** Those that belong to another object, as `billing.errors` does. */
  private readonly siblings: CauseList[][] = [];
  /** A library's own object has nothing beside its list but more errors, or `details`. */
  private readonly isFromLibrary: boolean;
  private readonly status: number | undefined;

  constructor(
    private readonly source: Properties,
    covered: readonly string[],
    private readonly reading: Reading | undefined,
    private readonly place: Place,
    private readonly follow: Follow,
  ) {
    this.left = remainingValues(source, covered);
    this.isFromLibrary = reading !== undefined && !reading.isHandMade;
    this.status = failureStatus(source, place);
  }

  read(own: CauseList[]): CauseList[] {
    const { source, reading, place } = this;
    if (this.left.size === 0) return own;
    this.groups.push(own);
    this.readErrorKeys();
    const isSuccess = reading !== undefined && own.length === 0 && !reading.summary;
    if (!isSuccess) {
      this.readInnerFailures();
      const isFailure =
        place.isInFailure || place.holds === 'failure' || saysItFailed(source) || this.found().length > 0;
      const levels = isFailure ? LEVELS : (place.levelsLeft ?? 0);
      this.searchOtherKeys(levels);
      this.readMapsOfText(isFailure || place.holds === 'outcome', levels);
    }
    return withoutRepeats(this.groups, this.siblings);
  }

  /** Step 1. Whatever is under a key that names errors is causes, or is refused. */
  private readErrorKeys(): void {
    for (const [key, value] of this.left) {
      if (!namesErrors(key) && !isWholeObjectKey(key)) continue;
      const lists = this.follow({ at: `.${key}`, value, holds: 'outcome', role: 'errors' });
      this.groups.push(isWholeObjectKey(key) ? lists.map(atRoot) : lists);
      this.left.delete(key);
    }
  }

  /** Step 2. A key such as `error` or `cause` may hold another failure. Beside a list, that only sums the list up. */
  private readInnerFailures(): void {
    const { source, reading, place } = this;
    const failures = INNER_FAILURE_KEYS.filter((key) => this.left.has(key) && isFilled(source[key])).map((key) => {
      // An object that the user passed, and that has nothing else to say, has failed if it has an `error`.
      const isInFailure = place.isInFailure || (key === 'error' && !reading && place.holds === 'outcome');
      const lead = { at: `.${key}`, value: source[key], role: this.roleOf(key), isInFailure, outerStatus: this.status };
      return this.taken(key, this.follow({ ...lead, holds: 'anything' }));
    });
    const isBesideList = [...this.groups, ...failures].some(hasList);
    const setAside = (lists: CauseList[]): CauseList[] =>
      lists.filter(({ unread, unclear }) => !unread && !unclear).map(uncounted);
    for (const lists of failures) this.groups.push(isBesideList && !hasList(lists) ? setAside(lists) : lists);
  }

  /** Step 3. Under any other key, a list counts if its shape proves that it is causes. */
  private searchOtherKeys(levels: number): void {
    if (levels === 0 || (this.isFromLibrary && this.found().some(hasFields))) return;
    let messages: CauseList[] = [];
    for (const [key, value] of this.left) {
      const role = this.roleOf(key);
      const lists = this.taken(key, searchKey(key, value, { role, levelsLeft: levels - 1 }, this.follow));
      if (key === 'messages' && isList(value)) messages = lists;
      else if (lists.length > 0) (role || isList(value) ? this.groups : this.siblings).push(lists);
    }
    this.groups.push(hasList(this.found()) ? messages.map(withoutNotices) : messages);
  }

  /** Step 4. The table. In what may be data, only listed maps are read, and only under keys that are meant for them. */
  private readMapsOfText(isFailure: boolean, levels: number): void {
    const { source, place, status } = this;
    const isLookedAt = (key: string): boolean => {
      if (this.isFromLibrary || (!isFailure && levels === 0)) return INNER_FAILURE_KEYS.includes(key);
      return isFailure || !['data', 'other'].includes(rowOf(key, source));
    };
    const properties = [...this.left].filter(([key]) => isLookedAt(key));
    if (properties.length === 0) return;
    const owner = { source, at: place.at, status, found: this.found() };
    for (const lists of skippingGetters(() => readMaps(owner, properties, isFailure))) this.groups.push(lists);
  }

  private roleOf(key: string): Place['role'] {
    const row = rowOf(key, this.source);
    return row === 'other' ? undefined : row === 'body' ? 'error' : 'map';
  }

  private taken(key: string, lists: CauseList[]): CauseList[] {
    if (lists.length > 0) this.left.delete(key);
    return lists;
  }

  private found(): CauseList[] {
    return [this.reading?.summary ?? [], ...this.groups, ...this.siblings].flat();
  }
}

const hasList = (lists: readonly CauseList[]): boolean => lists.some((list) => hasCauses(list) && !list.isSummary);

/** Beside a list of errors, `messages` with no field are notices, as in Cloudflare's API. */
function withoutNotices(list: CauseList): CauseList {
  return { ...list, causes: list.causes.map((cause) => (cause.path ? cause : { ...cause, isUncounted: true })) };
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

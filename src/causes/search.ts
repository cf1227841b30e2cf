// Before a failure is reduced to messages with no field, its own properties are searched, two levels down.
import { UsageError } from '../errors';
import { isError, isList, isPlain, type Properties } from '../kinds';
import { type CauseList, hasCauses, hasFields } from './cause';
import { withoutEcho } from './echo';
import { isText } from './entries';
import { ADDED_FORMAT } from './formats/added';
import { PLAIN_LIST } from './formats/plain-list';
import { decode } from './json';
import { holdsErrors, isBesideThePoint, isFilled, storedEntries } from './keys';
import type { Follow, Place } from './reader';
import { BARE_MAP, unreadList } from './refusal';
import { areSentences } from './sentence';
import { listedLeaves } from './trees/leaves';

const NAMES_MESSAGES = /messages$/i;
const NAMES_FIELDS = /^(?:fields|details?)$|error$/i;
const UNEXPLAINED = { ...BARE_MAP, refuse: 'text that may be messages about a field' };

type Entries = readonly [key: string, value: unknown][];

/** An Error carries all kinds of data. A body seldom does, so sentences in one that nothing explains are refused. */
export function search(entries: Entries, place: Place, carriesData: boolean, follow: Follow): CauseList[] {
  const isRejection = place.status === undefined ? Boolean(place.isInFailure) : [400, 422].includes(place.status);
  const refusesText = !carriesData && (isRejection || place.status === undefined);

  function lookAt(key: string, value: Properties, at: string): CauseList[] {
    // What is found here has to prove itself, so it is not told of the failure around it.
    const lead = { at, value, status: undefined, isInFailure: false };
    if (holdsErrors(key)) return follow({ ...lead, holds: 'outcome', isErrors: 'surely' });
    const isNamed =
      NAMES_MESSAGES.test(key) || NAMES_FIELDS.test(key) || (key === 'data' && isListed(value, isRejection));
    const lists = follow({ ...lead, holds: 'anything', isErrors: isNamed ? 'likely' : undefined });
    return lists.some((list) => isOfCauses(list, key)) ? lists : [];
  }

  function lookThrough(key: string, value: Properties): CauseList[] {
    const at = `.${key}`;
    let found = lookAt(key, value, at);
    if (found.length === 0 && isPlain(value))
      found = gather(storedEntries(value), (name, inner) => lookAt(name, inner, `${at}.${name}`));
    const isUnexplained = found.length === 0 && refusesText && isListed(value, false);
    return isUnexplained ? [unreadList(UNEXPLAINED, { ...place, at: place.at + at })] : found;
  }

  return gather(entries, lookThrough);
}

/** Beside causes that have fields, lists of sentences are most often data, but may be about more fields. */
export function possibleCauses(entries: Entries, place: Place): CauseList[] {
  return gather(entries, (key, value) => {
    const possible = listedLeaves({ [key]: value });
    if (possible.length === 0 || !areSentences(possible)) return [];
    return [{ format: 'data', at: `${place.at}.${key}`, causes: [], possible }];
  });
}

/** Looks at those of the entries that could hold causes: literals, lists, errors and JSON text. */
function gather(entries: Entries, look: (key: string, value: Properties) => CauseList[]): CauseList[] {
  const found = entries.map(([key, held]) => {
    const value = isText(held) && /^\s*[[{]/.test(held) ? decode(held) : held;
    if (isBesideThePoint(key) || !(isPlain(value) || isList(value) || isError(value))) return [];
    try {
      return isFilled(value) ? look(key, value) : [];
    } catch (error) {
      // A getter threw. In data, that is no concern of ours.
      if (error instanceof UsageError || holdsErrors(key)) throw error;
      return [];
    }
  });
  return found.reduce(withoutEcho, []);
}

/** Any list of texts reads as a plain list, and `{ field, type }` may describe a column. So more proof is needed. */
function isOfCauses(list: CauseList, key: string): boolean {
  if (list.format === ADDED_FORMAT) return true;
  const isKnownList = hasCauses(list) && !list.isSummary && (list.format !== PLAIN_LIST || NAMES_MESSAGES.test(key));
  return (isKnownList || hasFields(list)) && list.causes.some(({ message }) => isText(message));
}

/** Whether it is a tree whose messages stand in lists. Unless `anyText` will do, they must read as messages. */
function isListed(value: unknown, anyText: boolean): boolean {
  const leaves = listedLeaves(value);
  return leaves.length > 0 && (anyText || areSentences(leaves));
}

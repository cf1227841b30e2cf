// Before a failure is reduced to messages with no field, its own properties are searched, two levels down.
import { isError, isList, isPlain, type Properties } from '../kinds';
import { type CauseList, hasCauses, hasFields } from './cause';
import { withoutEcho } from './echo';
import { isText } from './entries';
import { ADDED_FORMAT } from './formats/added';
import { PLAIN_LIST } from './formats/plain-list';
import { decode } from './json';
import { holdsErrors, isBesideThePoint, isFilled, storedEntries } from './keys';
import type { Lead, Place } from './reader';
import { BARE_MAP, unreadList } from './refusal';
import { isSentence, listedLeaves } from './trees/leaves';

type Follow = (lead: Lead) => CauseList[];

const NAMES_MESSAGES = /messages$/i;
const NAMES_FIELDS = /^(?:fields|details?)$|error$/i;

/** An Error carries all kinds of data. A body seldom does, so sentences in one that nothing explains are refused. */
export function search(
  entries: readonly [string, unknown][],
  place: Place,
  carriesData: boolean,
  follow: Follow,
): CauseList[] {
  const isRejection = place.status === undefined ? Boolean(place.isInFailure) : [400, 422].includes(place.status);

  function lookIn(some: readonly [string, unknown][], parent: string): CauseList[] {
    let lists: CauseList[] = [];
    for (const [key, held] of some) {
      const value = isText(held) && /^\s*[[{]/.test(held) ? decode(held) : held;
      if (isBesideThePoint(key) || !isFilled(value) || !(isPlain(value) || isList(value) || isError(value))) continue;
      const at = `${parent}.${key}`;
      let found = lookAt(key, value, at);
      if (found.length === 0 && parent === '' && isPlain(value)) found = lookIn(storedEntries(value), at);
      if (found.length === 0 && parent === '' && mayBeMessages(value)) {
        found = [
          unreadList(
            { ...BARE_MAP, refuse: 'text that may be messages about a field' },
            { ...place, at: place.at + at },
          ),
        ];
      }
      lists = withoutEcho(lists, found);
    }
    return lists;
  }

  function lookAt(key: string, value: Properties, at: string): CauseList[] {
    if (holdsErrors(key)) return follow({ at, value, holds: 'outcome', isErrors: 'surely' });
    const isNamed =
      NAMES_MESSAGES.test(key) || NAMES_FIELDS.test(key) || (key === 'data' && isListed(value, isRejection));
    const lists = follow({ at, value, holds: 'anything', isErrors: isNamed ? 'likely' : undefined });
    const isOfCauses = (list: CauseList): boolean =>
      list.format === ADDED_FORMAT ||
      (NAMES_MESSAGES.test(key) && hasCauses(list) && !list.isSummary) ||
      ((hasFields(list) || (hasCauses(list) && !list.isSummary && list.format !== PLAIN_LIST)) &&
        list.causes.some(({ message }) => isText(message)));
    return lists.some(isOfCauses) ? lists : [];
  }

  const mayBeMessages = (value: Properties): boolean =>
    !carriesData && [undefined, 400, 422].includes(place.status) && isListed(value, false);

  return lookIn(entries, '');
}

/** Whether it is a tree whose messages stand in lists. Unless `anyText` will do, they must read as messages. */
function isListed(value: unknown, anyText: boolean): boolean {
  const leaves = listedLeaves(value);
  return leaves.length > 0 && (anyText || leaves.every(({ message }) => isSentence(message)));
}

// An entry that anyone may add to, such as a GraphQL error, can hold a list of its own.
import { isObject, isRecord, type Properties } from '../../../../shared/kinds';
import { type CauseList, hasFields, uncounted } from '../../cause';
import { storedEntries } from '../entries';
import type { Follow, Place } from '../reader';
import { LEVELS } from './search';

type ReadKeys = (source: Properties, reading: undefined, place: Place, follow: Follow) => CauseList[] | undefined;

/** An entry with no field gives way to a list inside it. One with a field stays, and that list can only be found. */
export function withInnerLists(list: CauseList, place: Place, follow: Follow, readKeys: ReadKeys): CauseList[] {
  if (!list.openEntries?.length) return [list];
  const steps = `${list.at.slice(place.at.length)}[*]`;
  const inEntry: Follow = (lead) => follow({ ...lead, at: steps + lead.at, status: undefined, isInFailure: false });
  const ofEntry: Place = { at: place.at + steps, holds: 'anything', levelsLeft: LEVELS };

  const replaced = new Set<unknown>();
  const inner = list.openEntries.flatMap((cause) => {
    const held = isRecord(cause.raw) ? storedEntries(cause.raw).filter(([, value]) => isObject(value)) : [];
    if (held.length === 0) return [];
    const found = (readKeys(Object.fromEntries(held), undefined, ofEntry, inEntry) ?? []).filter(hasFields);
    if (found.length > 0 && !cause.path) replaced.add(cause);
    return cause.path ? found.map(uncounted) : found;
  });
  const causes = list.causes.map((cause) => (replaced.has(cause) ? { ...cause, isUncounted: true } : cause));
  return [{ ...list, causes, openEntries: undefined }, ...inner];
}

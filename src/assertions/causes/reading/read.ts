// The driver: from whatever the user holds to the lists inside. It knows no library. It asks the readers, hands what
// they leave to `fallback/`, and refuses a failure in which neither finds a cause, so that none passes for a success.

import { UsageError } from '../../../shared/errors';
import { bytesOf, isError, isIterable, isList, isObject, type Properties, tagOf } from '../../../shared/kinds';
import { drain } from '../../drain';
import { type CauseList, hasCauses } from '../cause';
import { type Failure, toFailure } from '../failure';
import { nonObject } from './carriers/thrown';
import { withRemainingKeys } from './fallback/remaining-keys';
import { type PossibleErrors, possibleErrors, skippingGetters } from './fallback/search';
import { addedFormats } from './formats/added';
import { decode } from './json';
import { Nesting } from './nesting';
import type { Answer, Follow, Lead, Place, Reader, Reading } from './reader';
import { FIRST_READERS, FORMATS, OBJECT_READERS, PROOFS_OF_FAILURE } from './readers';
import { unknown, unreadList } from './refusal';
import { isText } from './shapes';

/** Collections that are no list of causes, however empty. */
const NOT_LISTS = ['Map', 'Headers', 'URLSearchParams', 'FormData', 'String'];

/** The state of one reading. */
interface Walk {
  readonly nesting: Nesting;
  /** Data that was searched in vain, and how many levels deep. Many errors may share it, and it is not searched again. */
  readonly searched: Map<unknown, number>;
  success?: Failure['success'];
  possible?: PossibleErrors | undefined;
}

/** With `wasThrown`, the value is a failure whatever it looks like. */
export function readFailure(value: unknown, wasThrown = false): Failure {
  const walk: Walk = { nesting: new Nesting(), searched: new Map() };
  try {
    const lists = follow({ at: 'error', value, holds: wasThrown ? 'failure' : 'outcome', wasThrown }, walk);
    const found = toFailure(lists, walk.success);
    if (lists.length > 0 || !walk.possible) return found;
    const { name, lead } = walk.possible;
    return { ...found, unclearSuccess: { name, ifFailed: toFailure(follow(lead, walk), undefined) } };
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const advice = 'Pass the list of causes itself.';
    throw new UsageError(`Cannot read causes from error: reading one of its properties threw. ${advice}`, { cause });
  }
}

function follow(lead: Lead, walk: Walk): CauseList[] {
  const { at, value, holds, status, wasThrown, levelsLeft } = lead;
  if (walk.nesting.isInside(value) && (holds !== 'failure' || wasThrown)) return [];
  const isSearch = levelsLeft !== undefined && lead.role === undefined;
  if (isSearch && (walk.searched.get(value) ?? -1) >= levelsLeft) return [];
  const decoded = decode(value);
  const lists = read(decoded, lead, walk);
  if (lists?.length) return lists;
  if (isSearch) walk.searched.set(value, levelsLeft);
  if (holds === 'data' && status) walk.success = { status, body: decoded };
  if (wasThrown && isText(value))
    return [{ format: 'Error', at, causes: [{ message: value, raw: value }], isSummary: true }];
  return holds === 'failure' || (holds === 'outcome' && !lists) ? [unreadList(unknown(decoded), lead)] : [];
}

/** No lists for a success, and `undefined` for a value of no known shape. */
function read(value: unknown, place: Place, walk: Walk): CauseList[] | undefined {
  const { at, status, isInFailure, givenBy } = place;
  const inner: Follow = (lead) => follow({ status, isInFailure, givenBy, ...lead, at: at + lead.at }, walk);
  const peek = (other: Properties): CauseList[] => {
    const { lists = [], summary = [] } = ask(FORMATS, other) ?? {};
    return [lists, summary].flat();
  };
  const ask = <Value>(readers: readonly Reader<Value>[], source: Value): Reading | undefined => {
    for (const reader of readers) {
      const answer = reader(source, place, peek);
      // The body of a failed response is no success, even if it is only `{ data }`. The next reader is asked.
      if (answer === 'success' && place.holds === 'failure') continue;
      const reading = answer && act(answer, place, inner);
      // An Error is never a success, whatever a reader answers.
      if (reading && (reading.lists.length > 0 || reading.summary || !isError(source))) return reading;
    }
    return undefined;
  };
  const whole = (reading: Reading | undefined): CauseList[] | undefined =>
    isObject(value) ? withRemainingKeys(value, reading, place, inner) : reading && [...reading.lists];

  if (value === undefined || value === null) return [];
  const added = ask([addedFormats], value);
  if (added) return whole(added)?.map((list) => ({ ...list, isAdded: true }));
  if (!isObject(value)) return whole(ask([nonObject], value));
  if (place.holds === 'data' || place.holds === 'returned') {
    const proof = ask(PROOFS_OF_FAILURE[place.holds], value);
    if (!proof) [walk.possible] = skippingGetters(() => possibleErrors(value, place, peek));
    return proof && whole(proof);
  }
  if (walk.nesting.isInside(value) || NOT_LISTS.includes(tagOf(value)) || bytesOf(value)) return undefined;
  return walk.nesting.within(value, () => {
    const first = ask(FIRST_READERS, value);
    if (first || isList(value) || isError(value) || !isIterable(value))
      return whole(first ?? ask(OBJECT_READERS, value));
    const items = drain(value) as unknown as Properties;
    return withRemainingKeys(items, ask(OBJECT_READERS, items), place, inner);
  });
}

function act(answer: Answer, place: Place, inner: Follow): Reading | undefined {
  if (answer === 'success') return { lists: [], covers: [], isHandMade: false, isCarrier: true };
  if ('refuse' in answer)
    return { lists: [unreadList(answer, place)], covers: 'all', isHandMade: false, isCarrier: true };
  if ('lists' in answer) return { lists: answer.lists, covers: 'all', isHandMade: true, isCarrier: false };
  const placed = (list: CauseList): CauseList => ({ ...list, at: place.at + list.at });
  const steps = 'follow' in answer ? answer.follow : [answer];
  const named = new Set(steps.flatMap(({ at }) => /^\.([^.[(]+)/.exec(at)?.[1] ?? []));
  const covers = answer.covers === 'all' ? ('all' as const) : [...named, ...(answer.covers ?? [])];
  const isHandMade = answer.isHandMade ?? false;
  const rest = { covers, isHandMade, isCarrier: 'follow' in answer && !isHandMade };
  if ('follow' in answer)
    return { ...rest, lists: answer.follow.flatMap(inner), summary: answer.summary && placed(answer.summary) };
  if (answer.isSummary) return { ...rest, lists: [], summary: placed(answer) };
  return hasCauses(answer) ? { ...rest, lists: [placed(answer)] } : undefined;
}

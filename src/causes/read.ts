// The driver: from whatever the user holds to the lists inside. It knows no library, and it holds the one rule: a
// failure is read whole or refused. It is never taken for a success, and `rest.ts` looks through what a reader left.
import { drain } from '../drain';
import { UsageError } from '../errors';
import { bytesOf, isError, isIterable, isList, isObject, type Properties, tagOf } from '../kinds';
import { type Cause, type CauseList, hasCauses, toCause } from './cause';
import { isText } from './entries';
import { addedFormats } from './formats/added';
import { decode } from './json';
import { Nesting } from './nesting';
import type { Answer, Follow, Lead, Place, Reader } from './reader';
import { FIRST_READERS, FORMATS, NON_OBJECT_READERS, OBJECT_READERS, PROOFS_OF_FAILURE } from './readers';
import { unknown, unreadList } from './refusal';
import { type Reading, withTheRest } from './rest';

/** Collections that are no list of causes, however empty. */
const NOT_LISTS = ['Map', 'Headers', 'URLSearchParams', 'FormData', 'String'];

export interface ErrorCauses {
  readonly lists: readonly CauseList[];
  readonly causes: readonly Cause[];
  /** Wrapper errors and union branches, which can be found but are not counted. */
  readonly uncounted: readonly Cause[];
  /** Why some part could not be read. The causes are then not all that there are. */
  readonly unread: string | undefined;
}

export function readCauses(error: unknown): ErrorCauses {
  const lists = readLists(error);
  const all = lists.flatMap(({ causes }) => causes);
  return {
    lists,
    causes: all.filter(({ isUncounted }) => !isUncounted).map(toCause),
    uncounted: all.filter(({ isUncounted }) => isUncounted).map(toCause),
    unread: lists.flatMap(({ unread }) => unread ?? []).sort()[0],
  };
}

function readLists(error: unknown): CauseList[] {
  try {
    return follow({ at: 'error', value: error, holds: 'outcome' }, new Nesting());
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const advice = 'Pass the list of causes itself.';
    throw new UsageError(`Cannot read causes from error: reading one of its properties threw. ${advice}`, { cause });
  }
}

function follow(lead: Lead, nesting: Nesting): CauseList[] {
  const { at, value, holds, wasThrown } = lead;
  if (nesting.isInside(value) && (holds !== 'failure' || wasThrown)) return [];
  const isUnmarked = holds === 'anything' && !lead.isErrors && !lead.status && !lead.isInFailure && isObject(value);
  if (isUnmarked && nesting.barren.has(value)) return [];
  const decoded = decode(value);
  const lists = read(decoded, lead, nesting);
  if (lists?.length) return lists;
  if (isUnmarked) nesting.barren.add(value);
  if (wasThrown && isText(value))
    return [{ format: 'Error', at, causes: [{ message: value, raw: value }], isSummary: true }];
  return holds === 'failure' || (holds === 'outcome' && !lists) ? [unreadList(unknown(decoded, lead), lead)] : [];
}

/** No lists for a success, and `undefined` for a value of no known shape. */
function read(value: unknown, place: Place, nesting: Nesting): CauseList[] | undefined {
  const { at, status, isInFailure } = place;
  const inner = (lead: Lead): CauseList[] => follow({ status, isInFailure, ...lead, at: at + lead.at }, nesting);
  const peek = (other: Properties): CauseList[] => [...(ask(FORMATS, other)?.lists ?? [])];
  const ask = <Value>(readers: readonly Reader<Value>[], source: Value): Reading | undefined => {
    for (const reader of readers) {
      const answer = reader(source, place, peek);
      const reading = answer && act(answer, place, inner);
      // Whatever a reader makes of it, an Error is no success.
      if (reading && (reading.lists.length > 0 || reading.summary || !isError(source))) return reading;
    }
    return undefined;
  };
  const whole = (reading: Reading | undefined): CauseList[] | undefined =>
    isObject(value) ? withTheRest(value, reading, place, inner) : reading && [...reading.lists];

  if (value === undefined || value === null) return [];
  const added = ask([addedFormats], value);
  if (added || !isObject(value)) return whole(added ?? ask(NON_OBJECT_READERS, value));
  if (place.holds === 'data' || place.holds === 'returned') {
    const proof = ask(PROOFS_OF_FAILURE[place.holds], value);
    return proof && whole(proof);
  }
  if (nesting.isInside(value) || NOT_LISTS.includes(tagOf(value)) || bytesOf(value)) return undefined;
  return nesting.within(value, () => {
    const first = ask(FIRST_READERS, value);
    if (first || isList(value) || isError(value) || !isIterable(value))
      return whole(first ?? ask(OBJECT_READERS, value));
    const items = drain(value) as unknown as Properties;
    return withTheRest(items, ask(OBJECT_READERS, items), place, inner);
  });
}

function act(answer: Answer, place: Place, inner: Follow): Reading | undefined {
  if (answer === 'success') return { lists: [], covers: [] };
  if ('refuse' in answer) return { lists: [unreadList(answer, place)], covers: 'all' };
  const placed = (list: CauseList): CauseList => ({ ...list, at: place.at + list.at });
  const steps = 'follow' in answer ? answer.follow : [answer];
  const named = new Set(steps.flatMap(({ at }) => /^\.([^.[(]+)/.exec(at)?.[1] ?? []));
  const covers = answer.covers === 'all' ? 'all' : [...named, ...(answer.covers ?? [])];
  if ('follow' in answer)
    return { lists: answer.follow.flatMap(inner), summary: answer.summary && placed(answer.summary), covers };
  if (!hasCauses(answer)) return undefined;
  return answer.isSummary ? { lists: [], summary: placed(answer), covers } : { lists: [placed(answer)], covers };
}

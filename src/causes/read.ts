// The driver: from whatever the user holds to the lists inside. It knows no library, and never takes a failure for a success.
import { drain } from '../drain';
import { UsageError } from '../errors';
import { bytesOf, isError, isIterable, isObject, type Properties, tagOf } from '../kinds';
import { type Cause, type CauseList, type Facet, hasCauses, toCause } from './cause';
import { isText } from './entries';
import { decode } from './json';
import { Nesting } from './nesting';
import type { Answer, Lead, Place, Reader } from './reader';
import { DATA_READERS, FORMATS, NON_OBJECT_READERS, OBJECT_READERS } from './readers';
import { refusalError, unknown } from './refusal';

/** Collections that are no list of causes, however empty. */
const NOT_LISTS = ['Map', 'Headers', 'URLSearchParams', 'FormData', 'String'];

export interface ErrorCauses {
  readonly lists: readonly CauseList[];
  readonly causes: readonly Cause[];
  /** Wrapper errors and union branches, which can be found but are not counted. */
  readonly uncounted: readonly Cause[];
}

export function readCauses(error: unknown): ErrorCauses {
  const lists = readLists(error);
  const all = lists.flatMap(({ findings }) => findings);
  const counted = all.filter(({ aside }) => !aside);
  return { lists, causes: counted.map(toCause), uncounted: all.filter(({ aside }) => aside).map(toCause) };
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
  const decoded = decode(value);
  const lists = read(decoded, lead, nesting);
  if (lists?.length) return lists;
  if (wasThrown && isText(value)) return [{ format: 'Error', at, findings: [{ message: value, raw: value }] }];
  if (holds === 'failure' || (holds === 'outcome' && !lists)) throw refusalError(unknown(decoded, lead), lead);
  return [];
}

/** No lists for a success, and `undefined` for a value of no known shape. */
function read(value: unknown, place: Place, nesting: Nesting): CauseList[] | undefined {
  const peek = (inner: Properties): CauseList[] => ask(FORMATS, inner) ?? [];
  const ask = <Value>(readers: readonly Reader<Value>[], source: Value): CauseList[] | undefined => {
    for (const reader of readers) {
      const answer = reader(source, place, peek);
      const lists = answer && act(answer, place, nesting);
      if (lists && (lists.length > 0 || !isError(source))) return lists;
    }
    return undefined;
  };
  if (value === undefined || value === null) return [];
  if (!isObject(value)) return ask(NON_OBJECT_READERS, value);
  if (place.holds === 'data') return ask(DATA_READERS, value);
  if (nesting.isInside(value) || NOT_LISTS.includes(tagOf(value)) || bytesOf(value)) return undefined;
  const source = (isIterable(value) && !isError(value) ? drain(value) : value) as Properties;
  return nesting.within(value, () => ask(OBJECT_READERS, source));
}

function act(answer: Answer, place: Place, nesting: Nesting): CauseList[] | undefined {
  if (answer === 'success') return [];
  if ('refuse' in answer) throw refusalError(answer, place);
  if ('findings' in answer) return hasCauses(answer) ? [{ ...answer, at: place.at + answer.at }] : undefined;
  const lists: CauseList[] = [];
  for (const lead of answer.follow) {
    if (lead.isFallback && lists.length > 0) continue;
    for (const list of follow({ status: place.status, ...lead, at: place.at + lead.at }, nesting)) lists.push(list);
  }
  if (!answer.wrapper) return answer.isGuess && lists.length === 0 ? undefined : lists;
  return [{ format: 'Error', at: place.at, findings: [{ ...answer.wrapper, aside: lists.length > 0 }] }, ...lists];
}

/** Asking a list for what it never holds could only fail, and so under `.not` could only pass. */
export function rejectUnanswerable(read: ErrorCauses, isAsked: (facet: Facet) => boolean): void {
  const lists = read.lists.filter(hasCauses);
  for (const facet of ['field', 'code'] as const) {
    const isLacking = lists.length > 0 && lists.every(({ lacks }) => lacks?.includes(facet));
    if (!isLacking || !isAsked(facet)) continue;
    const format = lists.map((list) => list.format).sort()[0];
    throw new UsageError(
      `These causes (${format}) have no ${facet}, so none could fit. ` +
        'Look for a { message }, or map them to a list of { field, code, message }.',
    );
  }
}

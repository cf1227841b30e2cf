// Follows known wrappers, and only those, from whatever the user holds to the lists inside.
import { drain } from '../drain';
import { wrongKind } from '../errors';
import { bytesOf, isError, isIterable, isList, isObject, isThenable, type Properties, tagOf } from '../kinds';
import type { CauseList } from './cause';
import { isText, pathOf, recordAt, recordsIn } from './entries';
import { graphqlFailureIn } from './formats/graphql';
import { type HttpBody, httpBodyOf, isFetchResponse } from './http';
import { decode } from './json';
import { loneMessage } from './lone-message';
import { Nesting } from './nesting';
import { isAggregate, readFormat } from './read-format';
import { FAULT_KEYS, isSuccess } from './success';
import { unreadable } from './unreadable';

interface Trail {
  /** How a failure message names this place: `error.response.data`. */
  readonly at: string;
  /** The status of the failed HTTP response that this is the body of. */
  readonly status?: number | undefined;
  readonly nesting: Nesting;
}

/** Collections that are no list of causes, however empty. */
const NOT_LISTS = ['Map', 'Headers', 'URLSearchParams', 'FormData', 'String'];

/** The lists in `error`. None means a success. What cannot be read throws, and is never taken for a success. */
export function unwrap(error: unknown): CauseList[] {
  const trail: Trail = { at: 'error', nesting: new Nesting() };
  if (typeof error !== 'function') return demand(error, trail);
  if ('$async' in error || '~standard' in error) {
    throw wrongKind(
      'Cannot read causes from a schema, or from an asynchronous validate function. Pass what it gives or throws.',
    );
  }
  // ajv keeps the errors of its last run on the validate function.
  if ('errors' in error) return demand(error.errors, step(trail, '.errors'));
  let result: unknown;
  try {
    result = error();
  } catch (thrown) {
    return readThrown(thrown, trail);
  }
  if (!isThenable(result)) return [];
  result.then(undefined, () => {});
  throw wrongKind('The function returned a promise. Use await expect(promise).rejects, or pass what it rejects with.');
}

function step(trail: Trail, at: string): Trail {
  return { ...trail, at: trail.at + at };
}

function demand(value: unknown, trail: Trail): CauseList[] {
  const listings = read(value, trail);
  if (listings === undefined) throw unreadable(decode(value), trail.at, trail.status);
  return listings;
}

/** Reads what is known to be a failure, so that "no causes" would be a misreading. */
function demandFailure(value: unknown, trail: Trail): CauseList[] {
  const listings = read(value, trail);
  if (!listings?.length) throw unreadable(decode(value), trail.at, trail.status);
  return listings;
}

/** Anything can be thrown, and a string that was is its own message. */
function readThrown(thrown: unknown, trail: Trail): CauseList[] {
  if (!isText(thrown)) return demandFailure(thrown, trail);
  const listings = read(thrown, trail);
  return listings?.length
    ? listings
    : [{ format: 'Error', at: trail.at, findings: [{ message: thrown, raw: thrown }] }];
}

/** `undefined` for a value of no known shape. */
function read(given: unknown, trail: Trail): CauseList[] | undefined {
  const value = decode(given);
  if (value === undefined || value === null) return [];
  if (!isObject(value) || trail.nesting.isInside(value) || NOT_LISTS.includes(tagOf(value)) || bytesOf(value))
    return undefined;
  if (isThenable(value) || isFetchResponse(value)) throw unreadable(value, trail.at, undefined);
  const source = (isIterable(value) && !isError(value) ? drain(value) : value) as Properties;
  if (isSuccess(source)) return [];
  return trail.nesting.within(value, () => readFailure(source, trail));
}

function readFailure(source: Properties, trail: Trail): CauseList[] | undefined {
  const listing = readFormat(source);
  if (listing) return [placed(listing, trail)];
  if (isList(source)) {
    // An empty place is a success among failures, or the second half of superstruct's [error, undefined].
    const members = source.filter((member) => member !== undefined && member !== null);
    return members.some(isError) ? readMembers(members, step(trail, '[*]')) : undefined;
  }
  const http = httpBodyOf(source);
  const body = http && readBody(http, step(trail, http.at));
  if (isError(source)) return body?.length ? body : readError(source, trail);
  if (body) return body;

  const inner = readHeld(source, trail);
  if (inner.length > 0) return inner;
  const lone = loneMessage(source, trail.status !== undefined);
  return lone && [placed(lone, trail)];
}

function placed(listing: CauseList, trail: Trail): CauseList {
  return { ...listing, at: trail.at + listing.at };
}

function readBody({ body, status }: HttpBody, trail: Trail): CauseList[] {
  if (status === undefined || status >= 300) return demandFailure(body, { ...trail, status });
  if (isFetchResponse(body) || isThenable(body)) throw unreadable(body, trail.at, status);
  // A success's body is the user's data, however much it looks like errors. Only GraphQL fails with a 200.
  const listing = graphqlFailureIn(decode(body));
  return listing ? [placed(listing, trail)] : [];
}

/** What is under the first of the keys that hold errors. A list there that no reader knows must not go unnoticed. */
function readHeld(source: Properties, trail: Trail): CauseList[] {
  for (const key of FAULT_KEYS) {
    const held = source[key];
    if (!isObject(held) || trail.nesting.isInside(held)) continue;
    const listings = read(held, step(trail, `.${key}`));
    if (listings?.length) return listings;
    if (listings === undefined && isUnreadList(source, key)) throw unreadable(held, `${trail.at}.${key}`, trail.status);
  }
  return [];
}

function readError(error: Error & Properties, trail: Trail): CauseList[] {
  if (error.arkErrors !== undefined) return demandFailure(error.arkErrors, step(trail, '.arkErrors'));
  const { errors, cause } = error;
  const held =
    isAggregate(error) && isList(errors) ? readMembers(errors, step(trail, '.errors[*]')) : readHeld(error, trail);
  const causeTrail = step(trail, '.cause');
  const leaves = [...held, ...(isText(cause) ? readThrown(cause, causeTrail) : (read(cause, causeTrail) ?? []))];
  // A `path` that is text names a file or a URL.
  const path = pathOf(isList(error.path) ? error.path : error.field);
  const code = error.code ?? recordAt(error, 'extensions').code;
  const own = { path, code, message: error.message, raw: error, aside: leaves.length > 0 };
  return [{ format: 'Error', at: trail.at, findings: [own] }, ...leaves];
}

function readMembers(members: readonly unknown[], trail: Trail): CauseList[] {
  const unvisited = Array.from(members).filter((member) => !trail.nesting.isInside(member));
  return unvisited.flatMap((member) => readThrown(isObject(member) ? member : String(member), trail));
}

/** `error` and an Error's `details` often hold other data, and google.rpc's `details` hold several kinds. */
function isUnreadList(source: Properties, key: string): boolean {
  const held = source[key] as Properties;
  if (key === 'error' || (key === 'details' && (isError(source) || recordsIn(held).some((one) => '@type' in one))))
    return false;
  return isIterable(held) || Object.keys(held).length > 0;
}

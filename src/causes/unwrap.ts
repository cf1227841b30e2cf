// Follows known wrappers, and only those, from whatever the user holds to the lists inside.
import { drain } from '../drain';
import { wrongKind } from '../errors';
import { bytesOf, isError, isIterable, isList, isObject, isRecord, isThenable, type Properties, tagOf } from '../kinds';
import { isText, pathOf } from './entries';
import type { Listing } from './format';
import { FORMATS } from './formats';
import { graphql } from './formats/graphql';
import { type HttpBody, httpBodyOf, isFetchResponse } from './http';
import { decode } from './json';
import { loneMessage } from './lone-message';
import { Nesting } from './nesting';
import { isSuccess } from './success';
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
export function unwrap(error: unknown): Listing[] {
  const trail: Trail = { at: 'error', nesting: new Nesting() };
  if (typeof error !== 'function') return demand(error, trail);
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

function demand(value: unknown, trail: Trail): Listing[] {
  const listings = read(value, trail);
  if (listings === undefined) throw unreadable(decode(value), trail.at, trail.status);
  return listings;
}

/** Reads what is known to be a failure, so that "no causes" would be a misreading. */
function demandFailure(value: unknown, trail: Trail): Listing[] {
  const listings = read(value, trail);
  if (!listings?.length) throw unreadable(decode(value), trail.at, trail.status);
  return listings;
}

/** Anything can be thrown, and a string that was is its own message. */
function readThrown(thrown: unknown, trail: Trail): Listing[] {
  if (!isText(thrown)) return demandFailure(thrown, trail);
  const listings = read(thrown, trail);
  return listings?.length
    ? listings
    : [{ format: 'Error', at: trail.at, findings: [{ message: thrown, raw: thrown }] }];
}

/** `undefined` for a value of no known shape. */
function read(given: unknown, trail: Trail): Listing[] | undefined {
  const value = decode(given);
  if (value === undefined || value === null) return [];
  if (!isObject(value) || trail.nesting.isInside(value) || NOT_LISTS.includes(tagOf(value)) || bytesOf(value))
    return undefined;
  if (isThenable(value) || isFetchResponse(value)) throw unreadable(value, trail.at, undefined);
  const source = (isIterable(value) && !isError(value) ? drain(value) : value) as Properties;
  if (isSuccess(source)) return [];
  return trail.nesting.within(value, () => readFormat(source, trail) ?? readWrapper(source, trail));
}

function readFormat(source: Properties, trail: Trail): Listing[] | undefined {
  if (isAggregate(source)) return undefined;
  for (const format of FORMATS) {
    const listing = format(source);
    if (listing?.findings.some((finding) => !finding.aside)) return [{ ...listing, at: trail.at + listing.at }];
  }
  return undefined;
}

function readWrapper(source: Properties, trail: Trail): Listing[] | undefined {
  if (isList(source)) {
    // superstruct gives [error, undefined].
    if (source.length === 2 && isError(source[0]) && source[1] == null)
      return demandFailure(source[0], step(trail, '[0]'));
    return source.some(isError) ? readMembers(source, step(trail, '[*]')) : undefined;
  }
  const http = httpBodyOf(source);
  const body = http && readBody(http, step(trail, http.at));
  if (isError(source)) return body?.length ? body : readError(source, trail);
  if (body) return body;

  const key = ['error', 'errors', 'issues'].find((name) => isObject(source[name]));
  const inner = key === undefined ? undefined : read(source[key], step(trail, `.${key}`));
  if (inner?.length) return inner;
  const lone = loneMessage(source, trail.status !== undefined);
  return lone && [{ ...lone, at: trail.at }];
}

function readBody({ body, status }: HttpBody, trail: Trail): Listing[] {
  if (status === undefined || status >= 300) return demandFailure(body, { ...trail, status });
  if (isFetchResponse(body) || isThenable(body)) throw unreadable(body, trail.at, status);
  // A success's body is the user's data, however much it looks like errors. Only GraphQL fails with a 200.
  const data = decode(body);
  const isResult = isRecord(data) && Object.keys(data).every((key) => ['data', 'errors', 'extensions'].includes(key));
  const listing = isResult ? graphql(data) : undefined;
  return listing ? [{ ...listing, at: trail.at + listing.at }] : [];
}

function readError(error: Error & Properties, trail: Trail): Listing[] {
  if (error.arkErrors !== undefined) return demandFailure(error.arkErrors, step(trail, '.arkErrors'));
  const { errors, cause } = error;
  const holdsMembers = isList(errors) && (isAggregate(error) || errors.some(isError));
  const inner = holdsMembers ? readMembers(errors, step(trail, '.errors[*]')) : [];
  const unread = ['errors', 'issues', 'violations'].find((key) => !holdsMembers && hasEntries(error[key]));
  if (unread) throw unreadable(error[unread], `${trail.at}.${unread}`, trail.status);

  const causeTrail = step(trail, '.cause');
  const chain = isText(cause) ? readThrown(cause, causeTrail) : (read(cause, causeTrail) ?? []);
  const leaves = [...inner, ...chain];
  const path = isText(error.field) ? pathOf(error.field) : undefined;
  const own = { path, code: error.code, message: error.message, raw: error, aside: leaves.length > 0 };
  return [{ format: 'Error', at: trail.at, findings: [own] }, ...leaves];
}

function readMembers(members: readonly unknown[], trail: Trail): Listing[] {
  const unvisited = Array.from(members).filter((member) => !trail.nesting.isInside(member));
  return unvisited.flatMap((member) => readThrown(isObject(member) ? member : String(member), trail));
}

/** Its members are whole errors, each with a format of its own. */
function isAggregate(source: Properties): boolean {
  return isError(source) && (source.name === 'AggregateError' || source instanceof AggregateError);
}

function hasEntries(list: unknown): boolean {
  return isObject(list) && Object.keys(list).length > 0;
}

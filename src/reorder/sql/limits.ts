// Reads the LIMIT and OFFSET at the end of a text, and changes their numbers. Nothing else in it is changed.
import { type Dialect, scan, type TokenKind } from './scan';

/** A number in the text, or a parameter: by its index, or by its name as written. */
type Bound =
  { readonly start: number; readonly end: number; readonly number: number } | { readonly key: number | string };

export interface Limits {
  readonly limit?: Bound;
  readonly offset?: Bound;
}

/** A query's text and the values of its parameters. */
export interface Request {
  readonly text: string;
  readonly values?: readonly unknown[] | undefined;
  readonly named?: Readonly<Record<string, unknown>> | undefined;
}

interface Written {
  readonly kind: TokenKind;
  readonly start: number;
  readonly text: string;
}

const LIMIT = '(?:limit \\? |fetch (?:first|next) (?:\\? )?rows? only )';
const OFFSET = '(?:offset \\? (?:rows? )?)';
const KNOWN_TAIL = new RegExp(`^(?:${LIMIT}${OFFSET}?|${OFFSET}${LIMIT}?|limit \\? , \\? )$`);
/** More would overflow an `int` once it is raised. */
const LARGEST = 1e9;

/** Gives `undefined` for a parameter that is used elsewhere too. */
function keyOf(parameter: Written, all: readonly Written[], dialect: Dialect): Bound | undefined {
  const { text } = parameter;
  if (text === '?') {
    // In SQLite, `?2` would renumber the others.
    const anonymous = all.filter((other) => other.text[0] === '?');
    return anonymous.every((other) => other.text === '?') ? { key: anonymous.indexOf(parameter) } : undefined;
  }
  if (text[0] === '?' || all.some((other) => other !== parameter && other.text.slice(1) === text.slice(1)))
    return undefined;
  return { key: dialect === 'postgres' ? Number(text.slice(1)) - 1 : text };
}

function literalOf({ start, text }: Written): Bound | undefined {
  const [, quote, digits] = /^('?)(\d+)\1$/.exec(text) ?? [];
  return digits && Number(digits) <= LARGEST
    ? { start: start + quote!.length, end: start + quote!.length + digits.length, number: Number(digits) }
    : undefined;
}

/** `length` is the number of tokens in the statement's tail. Gives `undefined` for a tail in any other form. */
export function limitsOf(text: string, dialect: Dialect, length: number): Limits | undefined {
  if (length === 0) return {};
  const tail: Written[] = [];
  const parameters: Written[] = [];
  scan(text, dialect, (kind, start, end) => {
    if (text[start] === ';') return;
    const token = { kind, start, text: text.slice(start, end) };
    if (kind === 'parameter') parameters.push(token);
    if (tail.push(token) > length) tail.shift();
  });
  const words = tail.map(({ kind, text }) => (kind === 'word' || text === ',' ? text.toLowerCase() : '?'));
  if (!KNOWN_TAIL.test(`${words.join(' ')} `)) return undefined;

  const limits: { limit?: Bound; offset?: Bound } = {};
  for (const [at, token] of tail.entries()) {
    const [before, word, after] = [words[at - 1], words[at], words[at + 1]];
    // `FETCH FIRST ROW ONLY` has no number.
    if (word !== '?' && (before === 'first' || before === 'next'))
      limits.limit = { start: token.start, end: token.start, number: 1 };
    if (word !== '?') continue;
    const bound = token.kind === 'parameter' ? keyOf(token, parameters, dialect) : literalOf(token);
    if (!bound) return undefined;
    limits[before === 'offset' || after === ',' ? 'offset' : 'limit'] = bound;
  }
  return limits;
}

/** A name may be given without its prefix. */
function nameIn(named: Request['named'], key: string): string {
  return named && Object.hasOwn(named, key) ? key : key.slice(1);
}

function givenFor(key: number | string, { values, named }: Request): unknown {
  return typeof key === 'number' ? values?.[key] : named?.[nameIn(named, key)];
}

/** Gives `NaN` for anything but a whole number, as a number or as text. */
export function numberOf(bound: Bound, request: Request): number {
  if (!('key' in bound)) return bound.number;
  const value = givenFor(bound.key, request);
  const isWhole = typeof value !== 'object' && /^\d+$/.test(String(value));
  return isWhole && Number(value) <= LARGEST ? Number(value) : Number.NaN;
}

/** A parameter keeps its type, and the user's values are copied. */
function withBound(request: Request, bound: Bound | undefined, number: number): Request {
  const { text, values, named } = request;
  if (!bound || numberOf(bound, request) === number) return request;
  if (!('key' in bound)) {
    const gap = bound.start === bound.end ? ' ' : '';
    return { text: text.slice(0, bound.start) + number + gap + text.slice(bound.end), values, named };
  }
  const given = givenFor(bound.key, request);
  const value = typeof given === 'string' ? String(number) : typeof given === 'bigint' ? BigInt(number) : number;
  if (typeof bound.key === 'number') return { text, values: values!.with(bound.key, value), named };
  return { text, values, named: { ...named, [nameIn(named, bound.key)]: value } };
}

/** The same query, for its first `count` rows. */
export function forFirstRows(request: Request, { limit, offset }: Limits, count: number): Request {
  // The later one first, so that the other stays where it was found.
  return limit && offset && 'start' in limit && 'start' in offset && limit.start > offset.start
    ? withBound(withBound(request, limit, count), offset, 0)
    : withBound(withBound(request, offset, 0), limit, count);
}

import { lazyRegExp } from './lazy';

// Controls, format characters, lone surrogates and every space but the ordinary one.
const INVISIBLE = lazyRegExp(String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|(?! )\p{Zs}`, 'gu');
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export function escapeCodeUnits(text: string): string {
  return text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text, made safe to show on one line of a terminal. */
export function visible(text: string): string {
  return text.replace(INVISIBLE(), (character) => SHORT_ESCAPES[character] ?? escapeCodeUnits(character));
}

/** A JSON string literal with nothing invisible in it. */
export function quote(text: string): string {
  return visible(JSON.stringify(text));
}

/** `text` with its middle cut out if it is longer than `width`. */
export function shorten(text: string, width: number): string {
  if (text.length <= width) return text;
  const tail = Math.floor(width / 4);
  const start = text.slice(0, width - tail - 1).replace(/[\ud800-\udbff]$/, '');
  return `${start}…${text.slice(-tail).replace(/^[\udc00-\udfff]/, '')}`;
}

/** `visible`, within `width`. It is cut first so that a huge text is not escaped whole, and again since escapes add length. */
export function oneLine(text: string, width: number): string {
  return shorten(visible(shorten(text, width)), width);
}

/** `count(1200, 'item')` is "1,200 items". */
export function count(amount: number, noun?: string): string {
  const digits = amount.toLocaleString('en-US');
  return noun === undefined ? digits : `${digits} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Orders by code unit, so that no locale can change the result. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** The same, but `id: 9` goes before `id: 10`. */
export function compareNaturally(a: string, b: string): number {
  const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return compareText(padded(a), padded(b));
}

/** The first index at which two strings, or two lists of bytes or lines, differ. */
export function firstDifference<T>(a: ArrayLike<T>, b: ArrayLike<T>): number | undefined {
  for (let i = 0; i < a.length || i < b.length; i++) if (a[i] !== b[i]) return i;
  return undefined;
}

const LETTER = lazyRegExp(String.raw`\p{L}`, 'u');

/**
 * Whether two different names differ only in case, by one letter added or dropped, or by two neighbouring letters
 * swapped. A changed letter makes another word (`rules`, `roles`), and `_` or a digit another name (`id`, `_id`).
 */
export function isTypo(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  const [short, long] = (a.length <= b.length ? [a, b] : [b, a]).map((name) => name.toLowerCase()) as [string, string];
  const at = firstDifference(short, long);
  if (at === undefined) return true;
  if (short === '' || !LETTER().test(long.charAt(at))) return false;
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1);
  const swapped = long.charAt(at + 1) + long.charAt(at) + long.slice(at + 2);
  return LETTER().test(short.charAt(at)) && short.slice(at) === swapped;
}

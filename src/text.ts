// Controls, format characters, lone surrogates and every space but the ordinary one.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|(?! )\p{Zs}/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export function escapeCodeUnits(text: string): string {
  return text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text, made safe to show on one line of a terminal. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => SHORT_ESCAPES[character] ?? escapeCodeUnits(character));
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

/** The first index at which two strings, or two lists of bytes or lines, differ. */
export function firstDifference<T>(a: ArrayLike<T>, b: ArrayLike<T>): number | undefined {
  for (let i = 0; i < a.length || i < b.length; i++) if (a[i] !== b[i]) return i;
  return undefined;
}

/** How many characters must be added, removed, changed, or swapped with a neighbour, to turn one text into the other. */
export function editDistance(a: string, b: string): number {
  let before: number[] = [];
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j] ? before[j - 1]! + 1 : i + j + 2;
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(a[i] !== b[j]), swapped));
    }
    [before, row] = [row, next];
  }
  return row[b.length]!;
}

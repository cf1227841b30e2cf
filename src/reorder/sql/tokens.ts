import { type Dialect, scan, type TokenKind } from './scan';

export interface Token {
  readonly kind: TokenKind;
  /** For a word or a name, the form by which the database compares it. For the rest, the text as written. */
  readonly value: string;
  readonly text: string;
  readonly isAfterSpace: boolean;
}

/** PostgreSQL cuts longer names. */
const LONGEST_NAME = 63;

function normalise(kind: TokenKind, text: string, dialect: Dialect): string {
  if (kind !== 'word' && kind !== 'name') return text;
  const quote = text[0]!;
  const name = kind === 'word' ? text : text.slice(1, -1).replaceAll(quote + quote, quote);
  if (dialect !== 'postgres') return name.toLowerCase();
  return (kind === 'word' ? name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : name).slice(0, LONGEST_NAME);
}

/** The tokens of each statement that is not empty. A text that cannot be read has no statements. */
export function tokenize(text: string, dialect: Dialect): Token[][] {
  const statements: Token[][] = [[]];
  let previousEnd = 0;
  const isReadable = scan(text, dialect, (scanned, start, end) => {
    const tokens = statements.at(-1)!;
    const written = text.slice(start, end);
    const value = normalise(scanned, written, dialect);
    // In `t.order`, the word is no keyword.
    const kind = scanned === 'word' && tokens.at(-1)?.text === '.' ? 'name' : scanned;
    if (written === ';') statements.push([]);
    else tokens.push({ kind, value, text: written, isAfterSpace: start > previousEnd });
    previousEnd = end;
  });
  return isReadable ? statements.filter((tokens) => tokens.length > 0) : [];
}

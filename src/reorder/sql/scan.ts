// Finds where each token of a SQL text starts and ends. This is the only file that knows how quotes and comments work.

export type Dialect = 'postgres' | 'mysql' | 'sqlite';

/** A `word` is a keyword or a bare name, and a `name` is a quoted one. */
export type TokenKind = 'word' | 'name' | 'string' | 'number' | 'parameter' | 'symbol';

/** A text that ends inside a quote or a comment, or has a comment that MySQL runs. */
const UNREADABLE = -1;

const NUMBER = /0[xXbBoO][\da-fA-F_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][+-]?\d+)?/y;
const DOLLAR_QUOTE = /\$(?:[A-Za-z_\x80-\uffff][\w\x80-\uffff]*)?\$/y;
const PARAMETER: Record<Dialect, RegExp> = { postgres: /\$\d+/y, mysql: /\?/y, sqlite: /\?\d*|[:@$]\w+/y };
const STRING_PREFIX = /^(?:[ebnx]|_[a-z\d]+)$/i;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code === 95 || code >= 128;

export function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function endOfWord(text: string, start: number): number {
  let at = start;
  for (let code = text.charCodeAt(at); isLetter(code) || isDigit(code) || code === 36; code = text.charCodeAt(at)) at++;
  return at;
}

function after(closing: string, text: string, start: number): number {
  const found = text.indexOf(closing, start);
  return found < 0 ? UNREADABLE : found + closing.length;
}

export function endOfQuote(text: string, start: number, hasBackslashes: boolean): number {
  const quote = text.charCodeAt(start);
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 92 && hasBackslashes) at++;
    else if (code === quote && text.charCodeAt(++at) !== quote) return at;
  }
  return UNREADABLE;
}

function endOfNestedComment(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const step = text.startsWith('/*', at) ? 1 : text.startsWith('*/', at) ? -1 : 0;
    if (step === 0) continue;
    depth += step;
    at++;
    if (depth === 0) return at + 1;
  }
  return UNREADABLE;
}

/** Gives `start` itself if no comment starts there. */
function endOfComment(text: string, start: number, dialect: Dialect): number {
  if (text.startsWith('/*', start)) {
    if (dialect === 'postgres') return endOfNestedComment(text, start);
    const isRun = dialect === 'mysql' && (text.startsWith('!', start + 2) || text.startsWith('M!', start + 2));
    return isRun ? UNREADABLE : after('*/', text, start + 2);
  }
  // In MySQL, `1--1` is a subtraction.
  const hasDashes = text.startsWith('--', start) && !(dialect === 'mysql' && text.charCodeAt(start + 2) > 32);
  if (!hasDashes && !(dialect === 'mysql' && text[start] === '#')) return start;
  return endOfMatch(dialect === 'postgres' ? /[^\n\r]*/y : /[^\n]*/y, text, start);
}

/** Calls `visit` for each token, in one pass. Returns false if the text cannot be read to its end. */
export function scan(
  text: string,
  dialect: Dialect,
  visit: (kind: TokenKind, start: number, end: number) => void,
): boolean {
  const isMysql = dialect === 'mysql';
  for (let start = 0, end = 0; start < text.length; start = end) {
    const code = text.charCodeAt(start);
    const character = text[start];
    let kind: TokenKind | undefined = 'symbol';
    end = start + 1;
    if (code <= 32) continue;

    if (isLetter(code)) {
      kind = 'word';
      end = endOfWord(text, start);
      if (text[end] === "'" && STRING_PREFIX.test(text.slice(start, end))) {
        kind = 'string';
        end = endOfQuote(text, end, isMysql || (dialect === 'postgres' && (code | 32) === 101));
      }
    } else if (isDigit(code) || (character === '.' && isDigit(text.charCodeAt(end)))) {
      kind = 'number';
      end = endOfMatch(NUMBER, text, start);
      // A name in MySQL may start with a digit.
      if (isMysql && isLetter(text.charCodeAt(end))) [kind, end] = ['word', endOfWord(text, end)];
    } else if (character === "'" || (character === '"' && isMysql)) {
      kind = 'string';
      end = endOfQuote(text, start, isMysql);
    } else if (character === '"' || (character === '`' && dialect !== 'postgres')) {
      kind = 'name';
      end = endOfQuote(text, start, false);
    } else if (character === '[' && dialect === 'sqlite') {
      kind = 'name';
      end = after(']', text, start);
    } else if (character === '-' || character === '/' || character === '#') {
      const commentEnd = endOfComment(text, start, dialect);
      if (commentEnd !== start) [kind, end] = [undefined, commentEnd];
    } else if (character === ':' && (text[end] === ':' || text[end] === '=')) {
      end++;
    } else if (character === '$' || character === '?' || character === ':' || character === '@') {
      const parameterEnd = endOfMatch(PARAMETER[dialect], text, start);
      const tagEnd = dialect === 'postgres' ? endOfMatch(DOLLAR_QUOTE, text, start) : start;
      if (parameterEnd > start) [kind, end] = ['parameter', parameterEnd];
      else if (tagEnd > start) [kind, end] = ['string', after(text.slice(start, tagEnd), text, tagEnd)];
    }

    if (end === UNREADABLE) return false;
    if (kind) visit(kind, start, end);
  }
  return true;
}

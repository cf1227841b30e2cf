import { tryOut } from '../try-out';

export interface WrittenKey {
  readonly key: string | symbol;
  /** How it was written. A star in a `quoted` key is not a wildcard. */
  readonly form: 'bare' | 'bracket' | 'quoted';
  /** A pattern with such a key is refused, but a received path uses `key` as it is. */
  readonly isMalformed?: boolean;
}

/** The ways to write the root path. The last two come from Kubernetes. */
const ROOTS = ['', '.', '$', '#', '<nil>', '[]'];

/** Splits a path in any notation. Never throws. */
export function tokenize(text: string): WrittenKey[] {
  if (ROOTS.includes(text)) return [];
  if (text.startsWith('/')) return pointerTokens(text);
  if (text.startsWith('#/')) return pointerTokens(decodeFragment(text.slice(1)));
  return dottedTokens(text.replace(/^\$(?=[.[])/, ''));
}

const decodeFragment = (text: string): string => tryOut(() => decodeURIComponent(text)) ?? text;

function pointerTokens(pointer: string): WrittenKey[] {
  const keys = pointer.slice(1).split('/');
  return keys.map((key) => ({ key: key.replaceAll('~1', '/').replaceAll('~0', '~'), form: 'bare' }));
}

function dottedTokens(text: string): WrittenKey[] {
  const tokens: WrittenKey[] = [];
  for (let at = 0; at < text.length; ) {
    const start = text[at] === '.' ? at + 1 : at;
    const [token, end] = text[start] === '[' ? readBracket(text, start) : readName(text, start);
    tokens.push(token);
    at = end;
  }
  return tokens;
}

function readName(text: string, start: number): [WrittenKey, number] {
  let end = start;
  while (!isBoundary(text, end)) end++;
  const key = text.slice(start, end);
  return [{ key, form: 'bare', isMalformed: key === '' || key.includes(']') }, end];
}

function readBracket(text: string, open: number): [WrittenKey, number] {
  const quoted = readQuotedKey(text, open + 1);
  if (quoted) return quoted;
  let close = text.indexOf(']', open);
  while (close !== -1 && !isBoundary(text, close + 1)) close = text.indexOf(']', close + 1);
  if (close === -1) return [{ key: text.slice(open), form: 'bare', isMalformed: true }, text.length];
  const key = text.slice(open + 1, close);
  return [{ key, form: 'bracket', isMalformed: /^["']/.test(key) }, close + 1];
}

function readQuotedKey(text: string, start: number): [WrittenKey, number] | undefined {
  const isSymbol = text.startsWith('Symbol(', start);
  const [open, closer] = isSymbol ? [start + 'Symbol('.length, ')]'] : [start, ']'];
  const mark = text[open];
  if (mark !== '"' && mark !== "'") return undefined;
  let close = open + 1;
  while (close < text.length && text[close] !== mark) close += text[close] === '\\' ? 2 : 1;
  const end = close + 1 + closer.length;
  if (!text.startsWith(closer, close + 1) || !isBoundary(text, end)) return undefined;
  const key = unescapeKey(text.slice(open + 1, close));
  return [{ key: isSymbol ? Symbol(key) : key, form: 'quoted' }, end];
}

/**
 * Decodes JSON's escapes and `\'`. Any other backslash is kept, since some validators quote keys without escaping them.
 */
function unescapeKey(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|["'\\/bfnrt])/g, (code) => (code === "\\'" ? "'" : JSON.parse(`"${code}"`)));
}

function isBoundary(text: string, at: number): boolean {
  return at >= text.length || text[at] === '.' || text[at] === '[';
}

export interface Token {
  readonly key: string | symbol;
  /** How it was written. A star in a `quoted` key is not a wildcard. */
  readonly form: 'bare' | 'bracket' | 'quoted';
  /** The syntax error in it, if any. A pattern with one is rejected, but a received path uses `key` as it is. */
  readonly fault?: string;
}

/** The ways to write the root path. The last two come from Kubernetes. */
const ROOTS = ['', '.', '$', '#', '<nil>', '[]'];

/** Splits a path in any notation. Never throws. */
export function tokenize(text: string): Token[] {
  if (ROOTS.includes(text)) return [];
  if (text.startsWith('/')) return pointerTokens(text);
  if (text.startsWith('#/')) return pointerTokens(decodeFragment(text.slice(1)));
  return dottedTokens(text.replace(/^\$(?=[.[])/, ''));
}

function decodeFragment(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function pointerTokens(pointer: string): Token[] {
  const keys = pointer.slice(1).split('/');
  return keys.map((key) => ({ key: key.replaceAll('~1', '/').replaceAll('~0', '~'), form: 'bare' }));
}

function dottedTokens(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const start = text[at] === '.' ? at + 1 : at;
    const [token, end] = text[start] === '[' ? readBracket(text, start) : readName(text, start);
    tokens.push(token);
    at = end;
  }
  return tokens;
}

function readName(text: string, start: number): [Token, number] {
  let end = start;
  while (!isBoundary(text, end)) end++;
  const key = text.slice(start, end);
  if (key === '') return [{ key, form: 'bare', fault: 'a dot has no name after it. For any depth, write a.**.b' }, end];
  if (key.includes(']')) return [{ key, form: 'bare', fault: 'a "]" closes nothing. Quote such a key: ["a]"]' }, end];
  return [{ key, form: 'bare' }, end];
}

function readBracket(text: string, open: number): [Token, number] {
  const quoted = readQuotedKey(text, open + 1);
  if (quoted) return quoted;
  let close = text.indexOf(']', open);
  while (close !== -1 && !isBoundary(text, close + 1)) close = text.indexOf(']', close + 1);
  if (close === -1) {
    const fault = 'a "[" is never closed. Close it with "]", followed by ".", "[" or the end';
    return [{ key: text.slice(open), form: 'bare', fault }, text.length];
  }
  const key = text.slice(open + 1, close);
  if (!/^["']/.test(key)) return [{ key, form: 'bracket' }, close + 1];
  return [{ key, form: 'bracket', fault: 'a quoted key is malformed. Write it as a JSON string: ["a.b"]' }, close + 1];
}

function readQuotedKey(text: string, start: number): [Token, number] | undefined {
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

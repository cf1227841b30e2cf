// A minimal JavaScript tokenizer: it tells code from strings and comments, and pairs brackets. It never throws.

export interface Token {
  /** A word, a number or an operator. `""` for a string or a RegExp, and `()`, `[]`, `{}` or ` `` ` for a group. */
  readonly text: string;
  /** What a group holds. A template holds the code of its `${…}`. */
  readonly inner: Tokens;
}

export type Tokens = readonly Token[];

const SPACE = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)+/y;
const STRING = /'(?:\\[\s\S]|[^\\'])*'|"(?:\\[\s\S]|[^\\"])*"/y;
const REGEXP = /\/(?:\\.|\[(?:\\.|[^\\\]\n])*\]|[^\\/[\n])+\/\w*/y;
const TEMPLATE_TEXT = /(?:\\[\s\S]|\$(?!\{)|[^\\`$])*/y;
const WORD_OR_OPERATOR = /[\p{ID_Continue}$#]+|=>|[=!]==?|&&|\|\||\?\?|\?\.(?!\d)|\+\+|--|[\s\S]/uy;
const GROUPS: Readonly<Record<string, string>> = { '(': '()', '[': '[]', '{': '{}' };
const KEYWORD = /^(?:await|case|delete|do|else|in|instanceof|new|of|return|throw|typeof|void|yield)$/;

export function isWord(token: Token | undefined): boolean {
  return /^[\p{ID_Continue}$#]/u.test(token?.text ?? '');
}

/** Whether an expression could end with the last of these tokens. */
function endsOperand(tokens: Tokens): boolean {
  const last = tokens.at(-1);
  if (!isWord(last)) return /^(?:[([{"`].|\+\+|--)$/.test(last?.text ?? '');
  return !KEYWORD.test(last!.text) || tokens.at(-2)?.text === '.';
}

/** The tokens of some code. `?.` is given as `.`, and a line break that ends a statement as `;`. */
export function tokenize(code: string): Tokens {
  let at = 0;

  function take(pattern: RegExp): string {
    pattern.lastIndex = at;
    const text = pattern.exec(code)?.[0] ?? '';
    at += text.length;
    return text;
  }

  function readTemplate(): Tokens {
    const inner: Token[] = [];
    for (take(TEMPLATE_TEXT); code[at++] === '$'; take(TEMPLATE_TEXT)) {
      at++;
      inner.push({ text: '()', inner: readGroup() });
    }
    return inner;
  }

  function readGroup(): Tokens {
    const tokens: Token[] = [];
    const add = (text: string, inner: Tokens = []): number => tokens.push({ text, inner });
    while (at < code.length) {
      const startsLine = take(SPACE).includes('\n');
      if (startsLine && tokens.at(-1)?.text === 'return') add(';');
      const isAfterOperand = endsOperand(tokens);
      const text = take(STRING) || (!isAfterOperand && take(REGEXP)) ? '""' : take(WORD_OR_OPERATOR);
      if (/^[)\]}]?$/.test(text)) break;
      if (startsLine && isAfterOperand && isWord({ text, inner: [] })) add(';');
      if (text === '`') add('``', readTemplate());
      else if (Object.hasOwn(GROUPS, text)) add(GROUPS[text]!, readGroup());
      else add(text === '?.' ? '.' : text);
    }
    return tokens;
  }

  return readGroup();
}

/** The parts between each `separator`, outside any brackets. */
export function split(tokens: Tokens, separator: string): Tokens[] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}

/** The tokens as text, with empty groups: `await jobs . find ()`. */
export function outline(tokens: Tokens): string {
  return tokens.map(({ text }) => text).join(' ');
}

/** The tokens, and those of every group in them at any depth, each as a list of its own. */
export function levelsOf(tokens: Tokens): Tokens[] {
  return [tokens, ...tokens.flatMap(({ inner }) => (inner.length > 0 ? levelsOf(inner) : []))];
}

/** An expression without its parentheses, or the counters of a coverage tool: `(count++, a)` is `a`. */
export function unwrapped(expression: Tokens): Tokens {
  const last = split(expression, ',').at(-1)!;
  return outline(last) === '()' ? unwrapped(last[0]!.inner) : last;
}

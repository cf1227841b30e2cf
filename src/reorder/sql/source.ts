import type { Token } from './tokens';

const WORD_VALUES = new Set(['true', 'false', 'null']);
const BEFORE_A_VALUE = new Set(['=', '<', '>', '(', '[', ',']);
const AFTER_A_SORT = new Set(['limit', 'offset', 'having', 'fetch', 'select']);

/**
 * A statement as people are shown it: on one line, with no comments, `?` for each value, and each list of values
 * collapsed. `where id in (1, 2, 3) and name = 'Ann'` becomes `where id in (?) and name = ?`.
 */
export function sourceOf(tokens: readonly Token[]): string {
  const shown: { text: string; isAfterSpace: boolean }[] = [];
  const back = (steps: number): string => shown.at(-steps)?.text ?? '';
  // For each open bracket, whether it is in an ORDER BY or a GROUP BY, where a number is a column's position.
  const isSorting = [false];

  for (const token of tokens) {
    const { kind, text, value } = token;
    if (text === '(') isSorting.push(false);
    else if (text === ')') isSorting.pop();
    else if (kind === 'word' && (value === 'by' || AFTER_A_SORT.has(value))) {
      isSorting[isSorting.length - 1] = value === 'by';
    }

    const isPosition = kind === 'number' && isSorting.at(-1) && /^(?:by|,)$/i.test(back(1));
    const isValue =
      kind === 'word'
        ? WORD_VALUES.has(value) && BEFORE_A_VALUE.has(back(1))
        : kind !== 'name' && kind !== 'symbol' && !isPosition;
    const sign = isValue && back(1) === '-' && BEFORE_A_VALUE.has(back(2)) ? shown.pop() : undefined;
    shown.push({ text: isValue ? '?' : text, isAfterSpace: (sign ?? token).isAfterSpace });

    if (isValue && back(2) === ',' && back(3) === '?') shown.length -= 2;
    else if (text === ')' && [7, 6, 5, 4, 3, 2].map(back).join('') === '(?),(?') shown.length -= 4;
  }
  return shown.map(({ text, isAfterSpace }, index) => (isAfterSpace && index > 0 ? ` ${text}` : text)).join('');
}

const BEFORE_A_TABLE = new Set(['from', 'join', 'into', 'update']);

/** Each schema is called `public`, so that a query has one id where each test has a schema of its own. */
export function withoutSchemas(tokens: readonly Token[]): readonly Token[] {
  const isQualifier = (at: number): boolean => tokens[at + 1]?.text === '.' && tokens[at - 1]?.text !== '.';
  // A name counts as a schema wherever it stands, once it is seen before a table, or as the first of three.
  const schemas = new Set(
    tokens
      .filter(
        (_, at) => isQualifier(at) && (BEFORE_A_TABLE.has(tokens[at - 1]?.value ?? '') || tokens[at + 3]?.text === '.'),
      )
      .map(({ value }) => value),
  );
  if (schemas.size === 0) return tokens;
  return tokens.map((token, at) => {
    if (!isQualifier(at) || !schemas.has(token.value)) return token;
    return { ...token, text: token.kind === 'name' ? `${token.text[0]}public${token.text.at(-1)}` : 'public' };
  });
}

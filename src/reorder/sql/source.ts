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

import { type Dialect, scan, type TokenKind } from './scan';

const BEFORE_A_VALUE = /^(?:i?like|limit|offset|between|and)$/i;

/**
 * The text with a parameter in place of each value that is compared, listed after `IN` or used as a limit. Drivers
 * write such values into the text, and this lets all the texts of one query share a plan. Other literals stay, since a
 * plan can depend on them: `ORDER BY 2`, or a key of a JSON object.
 */
export function withoutValues(text: string, dialect: Dialect): string {
  const parameter = dialect === 'postgres' ? '$0' : '?';
  let result = '';
  let copiedTo = 0;
  let lastKind: TokenKind | undefined;
  let lastStart = 0;
  let lastEnd = 0;
  let isInList = false;

  function followsComparison(): boolean {
    if (lastKind === 'word') return BEFORE_A_VALUE.test(text.slice(lastStart, lastEnd));
    const symbol = lastKind === 'symbol' && text[lastStart];
    // `->`, `->>` and `#>` take a key.
    return symbol === '=' || symbol === '<' || (symbol === '>' && !'->#'.includes(text[lastStart - 1] ?? ' '));
  }

  scan(text, dialect, (kind, start, end) => {
    if (kind === 'string' || kind === 'number') {
      if (isInList || followsComparison()) {
        const isLaterItem = isInList && lastStart === copiedTo && text[lastStart] === ',';
        const gap = lastKind === 'word' && lastEnd === start ? ' ' : '';
        if (!isLaterItem) result += text.slice(copiedTo, start) + gap + parameter;
        copiedTo = end;
      }
    } else if (text[start] === '(') {
      isInList = lastKind === 'word' && lastEnd - lastStart === 2 && /in/i.test(text.slice(lastStart, lastEnd));
    } else if (text[start] !== ',') {
      isInList = false;
    }
    lastKind = kind;
    lastStart = start;
    lastEnd = end;
  });
  return result + text.slice(copiedTo);
}

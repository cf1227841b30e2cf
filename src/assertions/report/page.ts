import { isError } from '../../shared/kinds';
import { count, shorten, visible } from '../../shared/text';

/** Colours for the two sides of a difference. */
export interface Style {
  expected(text: string): string;
  received(text: string): string;
}

export type Side = keyof Style;

export const NO_COLOUR: Style = { expected: (text) => text, received: (text) => text };

const MAX_LINES = 100;
const MAX_CHARACTERS = 8000;
/** Lists stop growing at this fraction of the page, which leaves room for what follows them. */
const CROWDED = 0.6;

/** A failure message as it is being written. */
export class Page {
  /** How many levels the next line is indented. */
  level = 0;
  /** Whether anything is marked with `-` or `+`, so that the page needs a legend. */
  hasDiff = false;
  readonly lines: string[] = [];

  constructor(readonly style: Style) {}

  line(text: string): void {
    this.lines.push('  '.repeat(this.level) + text);
  }

  /** A blank line between the outermost paragraphs. */
  gap(): void {
    if (this.level === 0 && this.lines.length > 0 && this.lines.at(-1) !== '') this.line('');
  }

  indented(write: () => void): void {
    this.level++;
    write();
    this.level--;
  }

  /** Writes the first item, then up to `most` while there is room. Then says how many of `total` were left out. */
  some<T>(items: readonly T[], most: number, write: (item: T) => void, total: number = items.length): void {
    let shown = 0;
    while (shown < Math.min(items.length, most) && (shown === 0 || !this.isCrowded())) write(items[shown++] as T);
    if (shown < total) this.line(`… and ${count(total - shown)} more`);
  }

  /** Starts a paragraph with a heading over an indented list. */
  section<T>(heading: string, items: readonly T[], most: number, write: (item: T) => void, total?: number): void {
    if (items.length === 0) return;
    this.gap();
    this.line(heading);
    this.indented(() => this.some(items, most, write, total));
  }

  private isCrowded(): boolean {
    return this.lines.length > MAX_LINES * CROWDED || this.lines.join('\n').length > MAX_CHARACTERS * CROWDED;
  }
}

/**
 * The whole message, within the size cap. The verdict is already decided, so an error while printing must not replace
 * it.
 */
export function compose(title: string, style: Style, explain: (page: Page) => void): string {
  const page = new Page(style);
  page.line(title);
  page.gap();
  try {
    explain(page);
  } catch (error) {
    page.level = 0;
    page.line(
      `The rest cannot be shown: ${isError(error) ? visible(shorten(String(error.message), 200)) : 'a value threw'}`,
    );
  }
  const legend = page.hasDiff ? ['', `${style.expected('- expected')}  ${style.received('+ received')}`] : [];
  return [...withinCap(page.lines), ...legend].join('\n');
}

function withinCap(lines: readonly string[]): readonly string[] {
  // Three lines and 150 characters are reserved for the legend and the count of cut lines.
  let room = MAX_CHARACTERS - 150;
  const fitting = lines.findIndex((line, index) => {
    room -= line.length + 1;
    return room < 0 || index >= MAX_LINES - 3;
  });
  return fitting === -1 ? lines : [...lines.slice(0, fitting), `… and ${count(lines.length - fitting, 'more line')}`];
}

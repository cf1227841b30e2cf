// Finds where a cause that has no field names one all the same. The names are indexed, and each text is read once.
import { isError, isList, isObject, isPlain, type Properties } from '../../kinds';
import { type Segment, toSegment } from '../../paths/segment';
import { compareText } from '../../text';
import type { FoundCause } from '../failure';
import { storedEntries } from '../reading/entries';
import { isFormErrorKey, isIgnoredKey, MESSAGE_KEYS } from '../reading/key-names';

export interface Mention {
  /** The name that was asked about. */
  readonly name: string;
  readonly cause: FoundCause | undefined;
  /** Where it stands in the cause's entry. It is `undefined` for the cause's message. */
  readonly path: readonly Segment[] | undefined;
  /** The text that has the name, or `undefined` if the name is the last key of `path`. */
  readonly text: string | undefined;
}

/** Every error has these, so they say nothing of a field. */
const USUAL_KEYS = ['name', 'message', 'code', 'status', 'path'];
const SENTENCE_KEYS = [...MESSAGE_KEYS, 'details', 'description', 'error_description', 'reason'];
const MAX_DEPTH = 32;

const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}]';
/** In scripts that put no space between words, each character is taken for one. */
const WORD = new RegExp(`${UNSPACED}|(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])+`, 'gu');

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];
/** `firstName`, `first_name` and `First name` are one name. */
const fold = (text: string): string => wordsOf(text).join('');

export class MentionSearch {
  private readonly names = new Map<string, string>();
  /** The starts of the names, to tell when a further word could complete one. */
  private readonly starts = new Set<string>();
  private readonly seen = new Set<unknown>();
  private readonly found = new Map<string, Mention>();

  constructor(private readonly asked: readonly string[]) {
    for (const name of asked) {
      const folded = fold(name);
      if (folded !== '' && !this.names.has(folded)) this.names.set(folded, name);
      for (let end = 1; end < folded.length; end++) this.starts.add(folded.slice(0, end));
    }
  }

  /** The mention of the first name that has one. */
  first(): Mention | undefined {
    return this.found.get(this.asked.find((name) => this.found.has(name)) ?? '');
  }

  searchCause(cause: FoundCause): void {
    const { message, raw, list, path } = cause;
    const inMessage = { cause, path: undefined, text: message };
    if (message !== undefined) this.searchWords(message, inMessage);
    // The list may be under `emailErrors`.
    const key = /\.(\w+?)_?errors$/i.exec(list.at)?.[1];
    if (key && message !== undefined) this.note(fold(key), inMessage);
    if (path === undefined) this.searchValue(raw, cause);
  }

  /** Looks at the keys and the strings in stored data. No getter is called. */
  searchValue(root: unknown, cause?: FoundCause): void {
    const queue: [unknown, Segment[]][] = [[root, []]];
    for (const [value, path] of queue) {
      if (typeof value === 'string' && path.length > 0) this.searchString(value, { cause, path, text: value });
      const isOpen = isObject(value) && (path.length === 0 || isPlain(value) || isList(value) || isError(value));
      if (!isOpen || path.length > MAX_DEPTH || this.seen.has(value)) continue;
      this.seen.add(value);
      for (const [key, inner] of entriesOf(value)) {
        const innerPath = [...path, toSegment(key)];
        if (inner != null && !USUAL_KEYS.includes(key))
          this.note(fold(key), { cause, path: innerPath, text: undefined });
        queue.push([inner, innerPath]);
      }
    }
  }

  private searchString(text: string, where: Omit<Mention, 'name'>): void {
    const key = where.path!.findLast((step) => typeof step === 'string') as string;
    if (SENTENCE_KEYS.includes(key)) this.searchWords(text, where);
    else if (text.length <= 200) this.note(fold(text), where);
    // It may be a whole path: `user.email`, or `#/user/email`.
    if (/^(?:#\/|[\w$]+[.[])\S*$/.test(text)) this.note(fold(/[^./[\]]*(?=]?$)/.exec(text.slice(-200))![0]), where);
  }

  private searchWords(text: string, where: Omit<Mention, 'name'>): void {
    const words = wordsOf(text);
    for (let start = 0; start < words.length; start++) {
      let joined = '';
      for (let at = start; at < words.length && (at === start || this.starts.has(joined)); at++) {
        joined += words[at];
        this.note(joined, where);
      }
    }
  }

  /** Keeps one mention of each name, the same whatever order they come in. A message is the most use. */
  private note(folded: string, where: Omit<Mention, 'name'>): void {
    const name = this.names.get(folded);
    if (name === undefined) return;
    const rank = ({ path, text }: Omit<Mention, 'name'>): string => `${path?.length ?? 0} ${path?.join()} ${text}`;
    const known = this.found.get(name);
    if (!known || compareText(rank(where), rank(known)) < 0) this.found.set(name, { name, ...where });
  }
}

/** What was sent is left out. Beside a key such as `formError`, that includes `fields`. */
function entriesOf(owner: Properties): [string, unknown][] {
  if (isList(owner)) return Object.entries(owner);
  const entries = storedEntries(owner);
  const isForm = entries.some(([key]) => isFormErrorKey(key));
  return entries.filter(([key]) => !isIgnoredKey(key) && !(isForm && (key === 'fields' || key === 'data')));
}

// Finds where a cause that has no field names one all the same. The names are indexed, and each text is read once.

import { isError, isList, isObject, isPlain, type Properties, tagOf } from '../../kinds';
import { lazyRegExp } from '../../lazy';
import { parsePath } from '../../paths/parse-path';
import { type Segment, toSegment } from '../../paths/segment';
import { compareText } from '../../text';
import { readProperty } from '../../values/properties';
import type { FoundCause } from '../failure';
import { storedEntries } from '../reading/entries';
import { isFormErrorKey, isIgnoredKey, MESSAGE_KEYS } from '../reading/key-names';

export interface Mention {
  /** The name that was asked about. */
  readonly name: string;
  readonly cause: FoundCause | undefined;
  /** Where it stands in the cause's entry. It is `undefined` for the cause's message. */
  readonly path: readonly Segment[] | undefined;
  /** The text that has the name, or `undefined` if it is the last key of `path` or lies deeper. */
  readonly text: string | undefined;
}

/** Every error has these, so they say nothing of a field. */
const USUAL_KEYS = ['name', 'message', 'code', 'status', 'path'];
const SENTENCE_KEYS = [...MESSAGE_KEYS, 'details', 'description', 'error_description', 'reason'];
const MAX_DEPTH = 32;
const LONGEST_NAME = 200;

interface Step {
  readonly value: unknown;
  readonly path: readonly Segment[];
  /** Whether `path` leads all the way to it. No path leads into a Map or a Set. */
  readonly isAddressable: boolean;
}

const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}]';
/** In scripts that put no space between words, each character is taken for one. */
const WORD = lazyRegExp(`${UNSPACED}|(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])+`, 'gu');

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD()) ?? [];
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

  /** The failure inside a wrapper is a cause of its own, and is not searched as the wrapper's data. */
  searchWrapper(wrapper: FoundCause): void {
    for (const key of ['cause', 'error']) this.seen.add(readProperty(wrapper.raw, key));
    this.searchCause(wrapper);
  }

  /** A map's text may be a list of names, and not of messages: `{ target: ['email'] }`. */
  searchLeaf(cause: FoundCause): void {
    const text = cause.message;
    if (text !== undefined && !/\s/.test(text)) this.noteName(text, { cause, path: undefined, text });
  }

  /** Looks at the keys and the strings in stored data. No getter is called. */
  searchValue(root: unknown, cause?: FoundCause): void {
    const queue: Step[] = [{ value: root, path: [], isAddressable: true }];
    for (const { value, path, isAddressable } of queue) {
      if (typeof value === 'string' && path.length > 0)
        this.searchString(value, { cause, path, text: isAddressable ? value : undefined });
      if (!isObject(value) || path.length > MAX_DEPTH || this.seen.has(value)) continue;
      this.seen.add(value);
      const isCollection = ['Map', 'Set'].includes(tagOf(value));
      const isFailure = path.length === 0 || isError(value);
      if (!isCollection && !isFailure && !isPlain(value) && !isList(value)) continue;
      for (const [key, inner] of isCollection ? membersOf(value) : entriesOf(value)) {
        const hasPath = isAddressable && !isCollection;
        const where = { cause, path: hasPath ? [...path, toSegment(key)] : path, text: undefined };
        if (inner != null && !(isFailure && USUAL_KEYS.includes(key))) this.noteName(key, where);
        queue.push({ value: inner, path: where.path, isAddressable: hasPath });
      }
    }
  }

  private searchString(text: string, where: Omit<Mention, 'name'>): void {
    const key = where.path!.findLast((step) => typeof step === 'string') as string;
    if (SENTENCE_KEYS.includes(key) && where.text !== undefined) this.searchWords(text, where);
    // These hold a file or a URL.
    else if (!(['path', 'url'].includes(key) && text.startsWith('/'))) this.noteName(text, where);
  }

  /** The text may be a name, or a path that ends in one: `user.email`, `/user/email`, `emails[0]`. */
  private noteName(text: string, where: Omit<Mention, 'name'>): void {
    if (text.length > LONGEST_NAME) return;
    this.note(fold(text), where);
    const last = /^[^\s:@]*[./[][^\s:@]*$/.test(text) && parsePath(text)!.findLast((step) => typeof step === 'string');
    if (last) this.note(fold(last as string), where);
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

function membersOf(collection: Properties): [string, unknown][] {
  const entries = [...(collection as unknown as Map<unknown, unknown>).entries()];
  return entries.map(([key, value]) => [typeof key === 'string' ? key : '', value]);
}

/** What was sent is left out. Beside a key such as `formError`, that includes `fields`. */
function entriesOf(owner: Properties): [string, unknown][] {
  if (isList(owner)) return Object.entries(owner);
  const entries = storedEntries(owner);
  const isForm = entries.some(([key]) => isFormErrorKey(key));
  return entries.filter(([key]) => !isIgnoredKey(key) && !(isForm && (key === 'fields' || key === 'data')));
}

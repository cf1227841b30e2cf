// Finds where a cause that has no field names one all the same: as a word of a sentence, as a key or as a string.

import { isError, isList, isObject, isPlain, type Properties, tagOf } from '../../../shared/kinds';
import { lazyRegExp } from '../../../shared/lazy';
import { compareText } from '../../../shared/text';
import { parsePath } from '../../paths/parse-path';
import { storedEntries } from '../reading/entries';
import { isFormErrorKey, isIgnoredKey, MESSAGE_KEYS } from '../reading/key-names';
import { isText } from '../reading/shapes';

/** Every error has these, so they say nothing of a field. */
const USUAL_KEYS = ['name', 'message', 'code', 'status', 'path'];
const SENTENCE_KEYS = [...MESSAGE_KEYS, 'details', 'description', 'error_description', 'reason'];

const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}]';
/** In scripts that put no space between words, each character is taken for one. */
const WORD = lazyRegExp(`${UNSPACED}|(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])+`, 'gu');

const wordsOf = (text: string): string[] => text.normalize().toLowerCase().match(WORD()) ?? [];

/** `firstName`, `first_name` and `First name` are one name. */
const fold = (text: string): string => wordsOf(text).join('');

/** Each method tells whether its argument has any of the names. */
export class NameSearch {
  private readonly names: Set<string>;
  private readonly longest: number;

  constructor(names: readonly string[]) {
    this.names = new Set(names.map(fold).filter(Boolean));
    this.longest = names.reduce((most, { length }) => Math.max(most, length), 0);
  }

  inSentence(text: string): boolean {
    return wordsOf(text).some((word, start, words) => {
      let joined = word;
      for (let at = start + 1; at < words.length && joined.length < this.longest && !this.names.has(joined); at++)
        joined += words[at];
      return this.names.has(joined);
    });
  }

  /** The text may be a name, or a path that ends in one: `user.email`, `/user/email`, `emails[0]`. */
  isName(text: string): boolean {
    if (text.length > 200) return false;
    const last = /^[^\s:@]*[./[][^\s:@]*$/.test(text) ? parsePath(text)!.findLast(isText) : undefined;
    return this.names.has(fold(text)) || (last !== undefined && this.names.has(fold(last)));
  }

  /** The key of `root` that has a name, or leads to one. It calls no getter, and looks into nothing in `seen`. */
  keyIn(root: unknown, seen: Set<unknown>): string | undefined {
    const queue: { value: unknown; key: string; first?: string }[] = [{ value: root, key: '' }];
    for (const { value, key, first } of queue) {
      if (!isObject(value) || seen.has(value)) continue;
      seen.add(value);
      const isFailure = value === root || isError(value);
      for (const [name, inner] of entriesOf(value, isFailure)) {
        if (inner != null && !(isFailure && USUAL_KEYS.includes(name)) && this.isName(name)) return first ?? name;
        const under = isList(value) ? key : name;
        if (isText(inner) && this.inString(inner, under)) return first ?? name;
        queue.push({ value: inner, key: under, first: first ?? name });
      }
    }
    return undefined;
  }

  private inString(text: string, key: string): boolean {
    const isFileOrUrl = ['path', 'url'].includes(key) && text.startsWith('/');
    return SENTENCE_KEYS.includes(key) ? this.inSentence(text) : !isFileOrUrl && this.isName(text);
  }
}

/** What was sent is left out. Beside a key such as `formError`, that includes `fields`. */
function entriesOf(owner: Properties, isFailure: boolean): [string, unknown][] {
  if (isList(owner)) return Object.entries(owner);
  const members = ['Map', 'Set'].includes(tagOf(owner)) && (owner as unknown as Map<unknown, unknown>).entries();
  if (members) return Array.from(members, ([key, one]) => [isText(key) ? key : '', one]);
  const entries = isFailure || isPlain(owner) ? storedEntries(owner) : [];
  const isForm = entries.some(([key]) => isFormErrorKey(key));
  const kept = entries.filter(([key]) => !isIgnoredKey(key) && !(isForm && (key === 'fields' || key === 'data')));
  return kept.sort(([a], [b]) => compareText(a, b));
}

// Failure messages end up in logs, so they mask credentials. An HTTP client keeps one token in many places: a map of
// headers, a flat list, the text of the request. So a secret is learned where its name stands, and masked wherever it occurs.
import { isList, isObject, type Properties, tagOf } from '../kinds';
import { yieldsPairs } from '../values/content-of';
import { keysOf, read } from '../values/properties';

export const MASK = '<masked>';

const HEADER =
  '(?:proxy-)?authorization|(?:set-)?cookie|(?:[a-z]+-){0,3}(?:api-?key|(?:auth|access|csrf|xsrf|security|session|private)-token)';
const HEADER_NAME = new RegExp(`^(?:${HEADER})$`, 'i');
const HEADER_LINE = new RegExp(`^((?:${HEADER}): *).+(?=\r\n)`, 'gim');
const QUERY_SECRET =
  /[?&](?:(?:api|access|client|id|refresh)[-_]?)?(?:key|token|secret|password|signature)=([^&#\s]+)/gi;
const SCHEME = /^(?:Bearer|Basic|Digest|Token|Negotiate) +/i;

/** A shorter secret is masked only where it stands alone, since it could be a part of any word. */
const DISTINCTIVE = 8;
/** The objects in a longer list are searched if they come to be shown. */
const LONG_LIST = 100;
const MAX_OBJECTS = 5000;

export class Secrets {
  private readonly masks = new Map<string, string>();
  private readonly searched = new Set<unknown>();

  /** Searches a value that is about to be shown, nearest parts first. It runs none of the value's methods but a Map's. */
  learnFrom(root: unknown): void {
    const queue = [root];
    for (let at = 0, left = MAX_OBJECTS; at < queue.length && left > 0; at++) {
      const value = queue[at];
      if (!isObject(value) || ArrayBuffer.isView(value) || this.searched.has(value)) continue;
      this.searched.add(value);
      left--;
      for (const inner of isList(value) ? this.searchList(value) : this.searchObject(value)) queue.push(inner);
    }
  }

  mask(text: string): string {
    let masked = this.masks.get(text) ?? text.replace(HEADER_LINE, `$1${MASK}`);
    for (const [secret, mask] of this.masks) {
      const quote = secret.length < DISTINCTIVE ? '"' : '';
      masked = masked.replaceAll(quote + secret + quote, quote + mask + quote);
    }
    return masked;
  }

  /** A pair, or Node's `rawHeaders`. What looks like one more name makes it a list of names instead. */
  private searchList(items: readonly unknown[]): readonly unknown[] {
    if (items.length > LONG_LIST) return [];
    for (let at = 0; at + 1 < items.length; at += 2) {
      const value = items[at + 1];
      if (typeof value === 'string' && !/^[a-z-]*$/i.test(value)) this.learnHeader(items[at], value);
    }
    return items;
  }

  private searchObject(owner: Properties): unknown[] {
    const isKeyed = ['Headers', 'Map', 'Immutable.Map'].includes(tagOf(owner)) && yieldsPairs(owner);
    const entries = isKeyed
      ? Array.from(owner as unknown as Iterable<[unknown, unknown]>)
      : keysOf(owner).map((key): [unknown, unknown] => [key, read(owner, key)]);
    for (const [name, value] of entries) this.learnHeader(name, value);
    if (entries.some(([name]) => name === 'method' || name === 'headers')) this.searchRequest(owner);
    return entries.map(([, value]) => value).filter(isObject);
  }

  /** What a request carries in place of a header: a key in its URL, or a password that becomes a header. */
  private searchRequest(request: Properties): void {
    const auth = read(request, 'auth');
    const password = typeof auth === 'string' && auth.includes(':') ? auth : read(auth, 'password');
    if (typeof password === 'string') this.learn(password, MASK);
    for (const url of [read(request, 'url'), read(request, 'path')]) {
      const found = typeof url === 'string' ? [...url.matchAll(QUERY_SECRET)] : [];
      for (const [, secret] of found) if (secret!.length >= DISTINCTIVE) this.learn(secret!, MASK);
    }
  }

  private learnHeader(name: unknown, given: unknown): void {
    if (typeof name !== 'string' || !HEADER_NAME.test(name)) return;
    for (const value of isList(given) ? given : [given]) {
      if (typeof value !== 'string' || HEADER_NAME.test(value)) continue;
      // Without an `=` it is no cookie of HTTP's.
      if (/cookie$/i.test(name) && !value.includes('=')) continue;
      const scheme = SCHEME.exec(value)?.[0] ?? '';
      this.learn(value, scheme + MASK);
      this.learn(value.slice(scheme.length), MASK);
    }
  }

  private learn(secret: string, mask: string): void {
    if (secret !== '') this.masks.set(secret, mask).set(JSON.stringify(secret).slice(1, -1), mask);
  }
}

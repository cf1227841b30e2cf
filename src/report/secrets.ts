// Failure messages end up in logs, so they mask credentials. An HTTP client keeps one token in many places: a map of
// headers, a flat list, the text of the request. So a secret is learned where its name stands, and masked wherever it occurs.
import { isHeaderPair } from '../drain';
import { classNameOf, isError, isHeaders, isList, isObject, isPlain, type Properties, tagOf } from '../kinds';
import { tryOut } from '../try-out';
import { membersOf } from '../values/class-members';
import { yieldsPairs } from '../values/content-of';
import { headersIn } from '../values/kinds/web';
import { privateStateOf, readGetter } from '../values/private-state';
import { keysOf, read } from '../values/properties';
import { Concealment, isSecretName } from './concealment';
import {
  DISTINCTIVE,
  headerLinesIn,
  isCookie,
  isCredentialAnywhere,
  isCredentialName,
  isWording,
  keysInUrl,
  MASK,
  maskEvident,
  secretsInHeader,
} from './credentials';

/** The objects in a longer list are searched if they come to be shown. */
const LONG_LIST = 100;
const MAX_OBJECTS = 5000;

/** What a value is a part of. The higher, the more of the names of headers are taken at their word there. */
const WITHIN = { data: 0, request: 1, headers: 2 } as const;

interface Place {
  readonly within: number;
  readonly concealment: Concealment;
  /** It is an item of a list, or a list that is known to hold names and values in turn. */
  readonly isPair?: boolean;
}

type Field = readonly [name: unknown, value: unknown];

const ANYWHERE: Place = { within: WITHIN.data, concealment: Concealment.NONE };
const HTTP_METHOD = /^(?:get|head|post|put|patch|delete|options)$/i;
/** A map with one of these is headers, whatever it is called. */
const COMMON_HEADER = /^(?:content-(?:type|length)|user-agent|accept-encoding|cache-control)$/i;

export class Secrets {
  private readonly masks = new Map<string, string>();
  private longestFirst: [string, string][] = [];
  /** For each short secret that an instance conceals, the keys that it stands under. */
  private readonly shortSecrets = new Map<string, Set<unknown>>();
  private readonly hiddenBytes = new Set<unknown>();
  private readonly places = new Map<unknown, Place>();
  private readonly searched = new Set<unknown>();
  private queue: unknown[] = [];

  /** With `headersOnly`, it learns nothing from what instances conceal. */
  constructor(private readonly headersOnly = false) {}

  /** Searches a value that is about to be shown, or that a key to be shown was read from. Nearest parts come first. */
  learnFrom(root: unknown): void {
    this.queue = [root];
    if (isObject(root) && !this.places.has(root)) this.places.set(root, ANYWHERE);
    for (let at = 0, left = MAX_OBJECTS; at < this.queue.length && left > 0; at++) {
      const value = this.queue[at];
      if (!isObject(value) || ArrayBuffer.isView(value) || this.searched.has(value)) continue;
      this.searched.add(value);
      left--;
      // One object that cannot be read, such as a Headers that Jest has copied, must not end the search.
      tryOut(() => this.search(value, this.places.get(value)!));
    }
  }

  mask(text: string): string {
    if (this.longestFirst.length !== this.masks.size) {
      this.longestFirst = [...this.masks].sort(([a], [b]) => b.length - a.length || (a < b ? -1 : 1));
    }
    let masked = this.masks.get(text) ?? text;
    for (const [secret, mask] of this.longestFirst) {
      // A short secret is masked only where it stands alone.
      const quote = secret.length < DISTINCTIVE ? '"' : '';
      masked = masked.replaceAll(quote + secret + quote, () => quote + mask + quote);
    }
    return maskEvident(masked);
  }

  /** Whether a field only happens to be the same as a short secret, as the role of a user whose password is `admin`. */
  isNamesake(key: unknown, value: unknown): boolean {
    const keys = typeof value === 'string' ? this.shortSecrets.get(value) : undefined;
    return keys !== undefined && key !== undefined && !keys.has(key) && !isSecretName(key) && !isCredentialName(key);
  }

  /** Whether these bytes are a credential, as a salt that `toJSON()` leaves out is. */
  hidesBytes(value: unknown): boolean {
    return this.hiddenBytes.has(value);
  }

  private search(value: Properties, place: Place): void {
    if (isList(value)) this.searchList(value, place);
    else if (tagOf(value) === 'Set') this.searchList([...(value as unknown as Set<unknown>)], place);
    else this.searchObject(value, place);
  }

  /** A list may be a pair, or Node's `rawHeaders`. Elsewhere, what looks like one more name makes it a list of names. */
  private searchList(items: readonly unknown[], given: Place): void {
    const place = isHeaderPair(items) ? { ...given, within: WITHIN.headers, isPair: true } : given;
    const isLong = items.length > LONG_LIST;
    if (isLong && place.within === WITHIN.data && place.concealment === Concealment.NONE) return;
    for (let at = 0; at + 1 < items.length; at += 2) {
      const value = items[at + 1];
      const isSure = place.isPair && place.within === WITHIN.headers;
      if (typeof value === 'string' && (isSure || !isWording(value))) this.learnHeader(items[at], value, place);
    }
    const inner = { ...place, concealment: place.concealment.under(undefined), isPair: true };
    for (const item of items) this.visit(item, inner, !isLong);
  }

  private searchObject(owner: Properties, outer: Place): void {
    const own = fieldsOf(owner);
    const hidden = gettersOf(owner);
    const fields = [...own, ...hidden];
    const within = withinOf(owner, fields, outer.within);
    this.searchFields(own, within, outer.concealment.inFieldsOf(owner));
    if (hidden.length > 0) this.searchFields(hidden, within, outer.concealment.inGettersOf(owner));
    const named = new Map(fields);
    this.learnHeader(named.get('name') ?? named.get('key'), named.get('value'), { ...outer, within });
    if (named.has('method') || named.has('headers')) this.searchRequest(named);
  }

  private searchFields(fields: readonly Field[], within: number, concealment: Concealment): void {
    for (const [name, value] of fields) {
      const label = typeof name === 'symbol' ? name.description : name;
      const holdsHeaders = typeof label === 'string' && /headers/i.test(label);
      const place = {
        within: holdsHeaders ? WITHIN.headers : within,
        concealment: concealment.under(name),
        isPair: holdsHeaders && /^raw/.test(label),
      };
      this.learnHeader(name, value, place);
      this.visit(value, place, true, name);
    }
  }

  private visit(value: unknown, place: Place, isSearchedNow: boolean, key?: unknown): void {
    if (!this.headersOnly && tryOut(() => place.concealment.hides(value))) {
      if (typeof value === 'string') this.learn(value, MASK);
      else this.hiddenBytes.add(value);
      if (typeof value === 'string' && value.length < DISTINCTIVE) {
        this.shortSecrets.set(value, (this.shortSecrets.get(value) ?? new Set()).add(key));
      }
    }
    if (typeof value === 'string' && place.within === WITHIN.headers) {
      for (const { line, name, value: held, masked } of headerLinesIn(value)) {
        this.learn(line, masked);
        this.learnHeader(name, held, place);
      }
    }
    if (!isObject(value)) return;
    const known = this.places.get(value);
    if (known && known.within >= place.within) return;
    // It may have been searched by itself before, when less was known of it.
    if (place.within !== WITHIN.data || place.concealment !== Concealment.NONE) this.searched.delete(value);
    this.places.set(value, place);
    if (isSearchedNow) this.queue.push(value);
  }

  /** What a request carries in place of a header: a key in its URL, or a password that becomes a header. */
  private searchRequest(request: ReadonlyMap<unknown, unknown>): void {
    const auth = request.get('auth');
    const password = typeof auth === 'string' && auth.includes(':') ? auth : read(auth, 'password');
    if (typeof password === 'string') this.learn(password, MASK);
    for (const url of [request.get('url'), request.get('path')]) {
      if (typeof url === 'string') for (const key of keysInUrl(url)) this.learn(key, MASK);
    }
  }

  private learnHeader(name: unknown, given: unknown, { within }: Place): void {
    if (!isCredentialName(name)) return;
    for (const value of isList(given) ? given : [given]) {
      if (typeof value !== 'string' || isCredentialName(value)) continue;
      const isByPlace = within === WITHIN.headers || (within === WITHIN.request && !isCookie(name));
      if (!isByPlace && !isCredentialAnywhere(name, value)) continue;
      for (const [secret, mask] of secretsInHeader(name, value)) this.learn(secret, mask);
    }
  }

  private learn(secret: string, mask: string): void {
    if (secret !== '') this.masks.set(secret, mask).set(JSON.stringify(secret).slice(1, -1), mask);
  }
}

function fieldsOf(owner: Properties): Field[] {
  if (isHeaders(owner)) return headersIn(owner);
  const isMap = ['Map', 'Immutable.Map'].includes(tagOf(owner)) && yieldsPairs(owner);
  if (isMap) return Array.from(owner as unknown as Iterable<Field>);
  // A library's bookkeeping, such as mongoose's `$__`, has the names of the fields with its own notes under them.
  const keys = keysOf(owner).filter((key) => key !== '$__');
  if (isError(owner)) keys.push('cause', 'errors', 'error', 'suppressed');
  return keys.map((key) => [key, read(owner, key)]);
}

/** What a message may show of an instance beyond its keys: its private state, and under `partial` any getter. */
function gettersOf(owner: Properties): Field[] {
  if (isPlain(owner)) return [];
  const { getters, hasPrivateFields } = membersOf(owner);
  if (tagOf(owner) !== 'Object' && !isError(owner) && (!hasPrivateFields || tagOf(owner) in globalThis)) return [];
  const state = hasPrivateFields || keysOf(owner).length === 0 ? tryOut(() => privateStateOf(owner)) : undefined;
  const named = [...getters].filter(([name]) => isSecretName(name) || isCredentialName(name) || name === 'headers');
  return [
    ...(isPlain(state)
      ? Object.entries(state as Properties)
      : state === undefined
        ? []
        : [[undefined, state] as const]),
    ...named.map(([name, source]): Field => [name, readGetter(owner, name, source)?.value]),
  ];
}

function withinOf(owner: Properties, fields: readonly Field[], outer: number): number {
  const isCommon = ([name]: Field): boolean => typeof name === 'string' && COMMON_HEADER.test(name);
  if (isHeaders(owner) || fields.some(isCommon) || classNameOf(owner).endsWith('Headers')) return WITHIN.headers;
  const field = (wanted: string): unknown => fields.find(([name]) => name === wanted)?.[1];
  const [method, hasHeaders] = [field('method'), field('headers') !== undefined];
  if (typeof method === 'string' && HTTP_METHOD.test(method)) return Math.max(outer, WITHIN.request);
  if (!hasHeaders) return outer;
  // The body of a response is data, also when the request leads to it.
  return typeof (field('status') ?? field('statusCode')) === 'number' ? WITHIN.data : Math.max(outer, WITHIN.request);
}

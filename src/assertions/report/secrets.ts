// Failure messages end up in logs, so they mask credentials. An HTTP client keeps one token in many places: a map of
// headers, a flat list, the text of the request. So a secret is learned where it appears with its name, and then masked
// everywhere.

import { classNameOf, isError, isHeaders, isList, isObject, isPlain, type Properties, tagOf } from '../../shared/kinds';
import { isHeaderPair } from '../drain';
import { tryOut } from '../try-out';
import { membersOf } from '../values/class-members';
import { partsIn, yieldsPairs } from '../values/content-of';
import { headersIn } from '../values/kinds/web';
import { privateStateOf, readGetter } from '../values/private-state';
import { keysOf, readProperty } from '../values/properties';
import { ANY_ORDER } from '../values/scope';
import { isImmutable } from '../values/stored-order/outline';
import { walk } from '../values/walk';
import {
  isCookie,
  isCredentialAnywhere,
  isCredentialName,
  isFamiliarName,
  isPlainWords,
  isSecretName,
  keysInUrl,
  MASK,
  MIN_DISTINCTIVE_LENGTH,
  maskRecognizable,
  secretsInHeader,
  secretsInLines,
} from './credentials';
import { Concealment, Omission } from './omission';
import { textsOf } from './runner-output';

/** The objects in a longer list are searched only when they are printed. */
const LONG_LIST = 100;
const MAX_OBJECTS = 5000;

/** What a value is part of. The higher the level, the more header names are trusted to mark a credential. */
const WITHIN = { data: 0, request: 1, headers: 2 } as const;

interface Context {
  readonly within: number;
  readonly concealment: Concealment;
  /** It is an item of a list, or a list that is known to hold names and values in turn. */
  readonly isPair?: boolean;
}

type Field = readonly [name: unknown, value: unknown];

const ROOT_CONTEXT: Context = { within: WITHIN.data, concealment: Concealment.NONE };
const HTTP_METHOD = /^(?:get|head|post|put|patch|delete|options)$/i;
/** A map with one of these is headers, whatever it is called. */
const COMMON_HEADER = /^(?:content-(?:type|length)|user-agent|accept-encoding|cache-control)$/i;
/** Where a request keeps its query, whose names are read as those of headers are. */
const QUERY = /^(?:params|query|searchParams|qs)$/;

export class Secrets {
  private readonly masks = new Map<string, string>();
  private longestFirst: [string, string][] = [];
  private readonly hiddenBytes = new Set<unknown>();
  private readonly contexts = new Map<unknown, Context>();
  private readonly searched = new Set<unknown>();
  private queue: unknown[] = [];

  /** With `headersOnly`, it ignores the fields that instances conceal. */
  constructor(private readonly headersOnly = false) {}

  /**
   * Collects the secrets in a value that is about to be printed, or that a printed key came from. It searches breadth
   * first.
   */
  learnFrom(root: unknown): void {
    this.queue = [root];
    if (isObject(root) && !this.contexts.has(root)) this.contexts.set(root, ROOT_CONTEXT);
    for (let at = 0, left = MAX_OBJECTS; at < this.queue.length && left > 0; at++) {
      const value = this.queue[at];
      if (!isObject(value) || ArrayBuffer.isView(value) || this.searched.has(value)) continue;
      this.searched.add(value);
      left--;
      // One object that cannot be read, such as a Headers that Jest has copied, must not end the search.
      tryOut(() => this.searchObject(value, this.contexts.get(value)!));
    }
  }

  /** For a key that a function has made from an item: masks all that the item leaves out, unless it shows that key. */
  learnOmitted(item: unknown, key: unknown): void {
    const omitted: unknown[] = [];
    const isUnseen = walk(
      [{ value: item, scope: ANY_ORDER, omission: Omission.NONE }],
      ({ value, scope, omission }) => {
        const isHidden = omission.hides(value);
        if (isHidden) omitted.push(value);
        if (isHidden || !isObject(value)) return !isHidden && value === key ? 'stop' : [];
        const read = gettersOf(value, true).map(([, held]) => ({ value: held, scope }));
        const inside = omission.inside(value);
        return [...partsIn({ value, scope }), ...read].map((part) => ({ ...part, omission: inside }));
      },
    );
    for (const value of isUnseen ? omitted : []) {
      if (isObject(value)) this.hiddenBytes.add(value);
      for (const text of textsOf(value)) this.learn(String(text), MASK);
    }
  }

  mask(text: string): string {
    if (this.longestFirst.length !== this.masks.size) {
      this.longestFirst = [...this.masks].sort(([a], [b]) => b.length - a.length || (a < b ? -1 : 1));
    }
    let masked = this.masks.get(text) ?? text;
    for (const [secret, mask] of this.longestFirst) {
      // A short secret is masked only as a whole string, or between quotes.
      const quote = secret.length < MIN_DISTINCTIVE_LENGTH ? '"' : '';
      masked = masked.replaceAll(quote + secret + quote, () => quote + mask + quote);
    }
    return maskRecognizable(masked);
  }

  /** Whether these bytes are a credential, such as a salt that `toJSON()` leaves out. */
  hidesBytes(value: unknown): boolean {
    return this.hiddenBytes.has(value);
  }

  /**
   * A list may be a header pair, or Node's `rawHeaders`. Elsewhere, a second item that looks like a name marks a list
   * of names.
   */
  private searchList(items: readonly unknown[], given: Context): void {
    const context = isHeaderPair(items) ? { ...given, within: WITHIN.headers, isPair: true } : given;
    const isLong = items.length > LONG_LIST;
    if (isLong && context.within === WITHIN.data && context.concealment === Concealment.NONE) return;
    for (let at = 0; at + 1 < items.length; at += 2) {
      const value = items[at + 1];
      const isSure = context.isPair && context.within === WITHIN.headers;
      const isName = context.within === WITHIN.headers || isFamiliarName(items[at]);
      if (typeof value === 'string' && (isSure || (isName && !isPlainWords(value))))
        this.learnHeader(items[at], value, context);
    }
    const inner = { ...context, concealment: context.concealment.under(undefined), isPair: true };
    for (const item of items) this.visit(item, inner, !isLong);
  }

  private searchObject(owner: Properties, outer: Context): void {
    if (isList(owner) || tagOf(owner) === 'Set') {
      this.searchList(isList(owner) ? owner : [...(owner as unknown as Set<unknown>)], outer);
      return;
    }
    const own = fieldsOf(owner);
    const hidden = gettersOf(owner);
    const named = new Map([...own, ...hidden]);
    const within = withinOf(owner, named, outer.within);
    this.searchFields(own, within, outer.concealment.inFieldsOf(owner));
    if (hidden.length > 0) this.searchFields(hidden, within, outer.concealment.inGettersOf(owner));
    this.learnHeader(named.get('name') ?? named.get('key'), named.get('value'), { ...outer, within });
    if (named.has('method') || named.has('headers')) this.searchRequest(named);
  }

  private searchFields(fields: readonly Field[], within: number, concealment: Concealment): void {
    for (const [name, value] of fields) {
      const label = typeof name === 'symbol' ? name.description : name;
      const holdsHeaders =
        typeof label === 'string' && (/headers/i.test(label) || (within === WITHIN.request && QUERY.test(label)));
      const context = {
        within: holdsHeaders ? WITHIN.headers : within,
        concealment: concealment.under(name),
        isPair: holdsHeaders && /^raw/.test(label),
      };
      this.learnHeader(name, value, context);
      this.visit(value, context, true);
    }
  }

  private visit(value: unknown, context: Context, isSearchedNow: boolean): void {
    if (!this.headersOnly && tryOut(() => context.concealment.hides(value))) {
      if (typeof value === 'string') this.learn(value, MASK);
      else this.hiddenBytes.add(value);
    }
    if (typeof value === 'string' && context.within === WITHIN.headers) {
      for (const [secret, mask] of secretsInLines(value)) this.learn(secret, mask);
    }
    if (!isObject(value)) return;
    const known = this.contexts.get(value);
    if (known && known.within >= context.within) return;
    // Search it again if it was searched before with less context.
    if (context.within !== WITHIN.data || context.concealment !== Concealment.NONE) this.searched.delete(value);
    this.contexts.set(value, context);
    if (isSearchedNow) this.queue.push(value);
  }

  /** Learns a request's other credentials: a key in its URL, or a password that becomes a header. */
  private searchRequest(request: ReadonlyMap<unknown, unknown>): void {
    const auth = request.get('auth');
    const password = typeof auth === 'string' && auth.includes(':') ? auth : readProperty(auth, 'password');
    if (typeof password === 'string') this.learn(password, MASK);
    for (const url of [request.get('url'), request.get('path')]) {
      if (typeof url === 'string') for (const key of keysInUrl(url)) this.learn(key, MASK);
    }
  }

  private learnHeader(name: unknown, given: unknown, { within }: Context): void {
    if (!isCredentialName(name)) return;
    for (const value of isList(given) ? given : [given]) {
      if (typeof value !== 'string' || isFamiliarName(value)) continue;
      const isByContext =
        within === WITHIN.headers || (within === WITHIN.request && isFamiliarName(name) && !isCookie(name));
      if (!isByContext && !isCredentialAnywhere(name, value)) continue;
      for (const [secret, mask] of secretsInHeader(name, value)) this.learn(secret, mask);
    }
  }

  private learn(secret: string, mask: string): void {
    if (secret !== '') this.masks.set(secret, mask).set(JSON.stringify(secret).slice(1, -1), mask);
  }
}

function fieldsOf(owner: Properties): Field[] {
  if (isHeaders(owner)) return headersIn(owner);
  const isMap = ['Map', 'URLSearchParams'].includes(tagOf(owner)) || isImmutable(owner);
  if (isMap && yieldsPairs(owner)) return Array.from(owner as unknown as Iterable<Field>);
  // mongoose's internal `$__` maps the names of fields to its own notes, not to their values.
  const keys = keysOf(owner).filter((key) => key !== '$__');
  if (isError(owner)) keys.push('cause', 'errors', 'error', 'suppressed');
  return keys.map((key) => [key, readProperty(owner, key)]);
}

/** What a message may show of an instance besides its keys: its private state and, under `partial`, any getter. */
function gettersOf(owner: Properties, readsAll = false): Field[] {
  if (isPlain(owner)) return [];
  const { getters, hasPrivateFields } = membersOf(owner);
  if (tagOf(owner) !== 'Object' && !isError(owner) && (!hasPrivateFields || tagOf(owner) in globalThis)) return [];
  const state = hasPrivateFields || keysOf(owner).length === 0 ? tryOut(() => privateStateOf(owner)) : undefined;
  const isTelling = (name: string): boolean => isSecretName(name) || isFamiliarName(name) || name === 'headers';
  const named = [...getters].filter(([name]) => (readsAll ? hasPrivateFields : isTelling(name)));
  const held: Field[] = isPlain(state) ? Object.entries(state as Properties) : [[undefined, state]];
  const read = named.map(([name, source]): Field => [name, readGetter(owner, name, source)?.value]);
  return state === undefined ? read : [...held, ...read];
}

function withinOf(owner: Properties, fields: ReadonlyMap<unknown, unknown>, outer: number): number {
  const isCommon = (name: unknown): boolean => typeof name === 'string' && COMMON_HEADER.test(name);
  if (isHeaders(owner) || [...fields.keys()].some(isCommon) || /Headers$|^URLSearchParams$/.test(classNameOf(owner)))
    return WITHIN.headers;
  const method = fields.get('method');
  if (typeof method === 'string' && HTTP_METHOD.test(method)) return Math.max(outer, WITHIN.request);
  if (fields.get('headers') === undefined) return outer;
  // A response's body is ordinary data, even when it is reached through the request.
  const status = fields.get('status') ?? fields.get('statusCode');
  return typeof status === 'number' ? WITHIN.data : Math.max(outer, WITHIN.request);
}

import { classNameOf, isHeaders, isIterable, isObject, type Properties, tagOf } from '../../../shared/kinds';
import { compareText, visible } from '../../../shared/text';
import type { Kind } from '../content';
import { markupKey } from '../stored-order/markup-key';
import { NAMED_VALUES } from '../stored-order/outline';
import { tagged } from './built-ins';

const URL_PARTS = ['protocol', 'username', 'password', 'hostname', 'port', 'pathname', 'search', 'hash'];

export const webValue: Kind = (value, given) => {
  const tag = given === 'Object' ? webTagOf(value) : given;
  if (tag === 'URL') return { tag, atom: tagged(tag, value.href), hasFields: true };
  if (tag === 'URLPattern') {
    return { tag, properties: Object.fromEntries(URL_PARTS.map((part) => [part, value[part]])), hasFields: true };
  }
  // The form-data package has the tag, but is a stream.
  if (!NAMED_VALUES.includes(tag) || !isIterable(value)) return undefined;
  // The sort is stable, so the values of one name keep their order.
  const pairs = (tag === 'Headers' ? headersIn(value) : pairsIn(value)).sort(([a], [b]) => compareText(a, b));
  const text = JSON.stringify(pairs.map(([name, one]) => [name, isObject(one) ? { file: one.name } : one]));
  const atom = { value: text, print: () => `${tag}(${visible(text)})` };
  if (tag !== 'FormData') return { tag, atom };
  // A file's bytes cannot be read synchronously, so files are compared by identity.
  return { tag, atom, items: pairs.map(([, one]) => one).filter(isObject), ordered: true, hasFields: true };
};

export const domNode: Kind = (value, tag) => {
  // happy-dom gives an attribute no `nodeName` or `nodeValue`, and a processing instruction no `nodeName`.
  const markup = markupKey(value, (node) =>
    node.nodeType === 2 ? [node.name, node.value] : [node.nodeType === 7 ? node.target : node.nodeName, node.nodeValue],
  );
  return markup === undefined ? undefined : { tag, atom: tagged(tag, markup), hasFields: true };
};

/** The tag that an object would have in a browser. happy-dom's Headers and FormData, and Node's URLPattern, have none. */
function webTagOf(value: Properties): string {
  if (isHeaders(value)) return 'Headers';
  if (typeof value.getAll === 'function' && classNameOf(value) === 'FormData') return 'FormData';
  return typeof value.exec === 'function' && classNameOf(value) === 'URLPattern' ? 'URLPattern' : 'Object';
}

/** The entries as the Fetch standard lists them. happy-dom differs: it keeps the case of names, and joins cookies. */
export function headersIn(headers: Properties): [string, unknown][] {
  const pairs = pairsIn(headers).map(([name, value]): [string, unknown] => [name.toLowerCase(), value]);
  if (typeof headers.getSetCookie !== 'function') return pairs;
  const cookies = (headers.getSetCookie() as string[]).map((cookie): [string, unknown] => ['set-cookie', cookie]);
  return [...pairs.filter(([name]) => name !== 'set-cookie'), ...cookies];
}

function pairsIn(value: unknown): [string, unknown][] {
  return Array.from(value as Iterable<[string, unknown]>);
}

/**
 * Whether it is the `entries()` of a Headers, FormData or URLSearchParams. Their `keys()` and `values()` have the same
 * tag, but yield no arrays.
 */
export function isPairIterator(value: Properties): boolean {
  return typeof value.next === 'function' && NAMED_VALUES.some((name) => tagOf(value) === `${name} Iterator`);
}

import { compareText, visible } from '../../text';
import type { Kind } from '../content';
import { tagged } from './built-ins';

export const webValue: Kind = (value, tag) => {
  if (tag === 'URL') return { tag, atom: tagged(tag, value.href), hasFields: true };
  if (tag !== 'URLSearchParams' && tag !== 'Headers') return undefined;
  // The sort is stable, so the values of one name keep their order.
  const pairs = Array.from(value as unknown as Iterable<[string, string]>).sort(([a], [b]) => compareText(a, b));
  const text = JSON.stringify(pairs);
  return { tag, atom: { value: text, print: () => `${tag}(${visible(text)})` } };
};

export const domNode: Kind = (value, tag) => {
  if (typeof value.nodeType !== 'number' || typeof value.isEqualNode !== 'function') return undefined;
  return { tag, atom: tagged(tag, value.outerHTML ?? value.textContent), hasFields: true };
};

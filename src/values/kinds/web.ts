import { isObject } from '../../kinds';
import { compareText, visible } from '../../text';
import type { Kind } from '../content';
import { tagged } from './built-ins';

export const webValue: Kind = (value, tag) => {
  if (tag === 'URL') return { tag, atom: tagged(tag, value.href), hasFields: true };
  if (tag !== 'URLSearchParams' && tag !== 'Headers' && tag !== 'FormData') return undefined;
  // The sort is stable, so the values of one name keep their order.
  const pairs = Array.from(value as unknown as Iterable<[string, unknown]>).sort(([a], [b]) => compareText(a, b));
  const text = JSON.stringify(pairs.map(([name, one]) => [name, isObject(one) ? { file: one.name } : one]));
  const atom = { value: text, print: () => `${tag}(${visible(text)})` };
  if (tag !== 'FormData') return { tag, atom };
  // A file's bytes cannot be read at once, so the files go by identity.
  return { tag, atom, items: pairs.map(([, one]) => one).filter(isObject), ordered: true, hasFields: true };
};

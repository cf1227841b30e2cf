import { drain } from '../../drain';
import { isIterable, type Properties } from '../../kinds';
import type { Content } from '../content';
import { keysOf } from '../properties';
import type { Scope } from '../scope';
import { identity } from './built-ins';

/** An instance of any other class goes by its own keys or, if it has none, by whatever else it shows. */
export function instance(value: Properties, tag: string, scope: Scope): Content {
  // A platform's objects, such as a Blob or a key, have a tag. What they keep under symbols is not their content.
  const isPlatforms = tag !== 'Object';
  if ((isPlatforms ? Object.keys(value) : keysOf(value)).length === 0) {
    if (typeof value.toJSON === 'function') {
      const slots = [{ value: value.toJSON(), scope }];
      return { tag: 'toJSON', slots, printSlots: (texts) => `toJSON(${texts})`, hasFields: true };
    }
    // Nothing says that an unknown collection may be reordered.
    if (isIterable(value)) return { tag: 'Iterable', items: drain(value), ordered: true, hasFields: true };
    if (isPlatforms) return { tag, atom: identity(tag, value), hasFields: true };
  }
  return { tag: 'Object', properties: value };
}

// Immutable.js keeps its items in tries, whose layout depends on how a collection was built.

import type { Properties } from '../../../shared/kinds';
import { drain } from '../../drain';
import type { Kind } from '../content';
import { entriesOf } from './collections';

const is = (value: Properties, mark: string): boolean => Boolean(value[`@@__IMMUTABLE_${mark}__@@`]);

export function isImmutable(value: Properties): boolean {
  return is(value, 'ITERABLE') || is(value, 'RECORD');
}

export function isKeyedImmutable(value: Properties): boolean {
  return is(value, 'KEYED') || is(value, 'RECORD');
}

export const immutable: Kind = (value, _, scope) => {
  if (!isImmutable(value)) return undefined;
  const items = drain(value as unknown as Iterable<unknown>);
  if (is(value, 'RECORD')) {
    return { tag: 'Immutable.Record', properties: Object.fromEntries(items as [string, unknown][]), hasFields: true };
  }
  const isIndexed = is(value, 'INDEXED');
  const noun = isIndexed ? (is(value, 'STACK') ? 'Stack' : 'List') : is(value, 'KEYED') ? 'Map' : 'Set';
  const tag = `Immutable.${is(value, 'SEQ') ? 'Seq.' : is(value, 'ORDERED') && !isIndexed ? 'Ordered' : ''}${noun}`;
  const held = noun === 'Map' ? entriesOf(items, scope) : { items };
  return { ...held, tag, ordered: isIndexed ? scope.ordered : scope.pinsMembers, hasFields: true };
};

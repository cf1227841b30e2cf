import { drain } from '../../drain';
import { isSegment } from '../../paths/segment';
import type { Kind } from '../content';
import type { Scope } from '../scope';

/** One entry of a Map. Entries pair off as the members of a Set do. */
export class Entry {
  constructor(
    readonly key: unknown,
    readonly value: unknown,
  ) {}

  /** A key that could be a property's name is one in a path: `ignore: ['uid']` reaches `map.get('uid')`. */
  valueScope(mapScope: Scope): Scope {
    return isSegment(this.key) ? mapScope.property(this.key) : mapScope.item();
  }
}

export const entry: Kind = (value, _, scope) => {
  if (!(value instanceof Entry)) return undefined;
  const slots = [
    { value: value.key, scope: scope.item(), key: 'key' },
    { value: value.value, scope: value.valueScope(scope), key: 'value' },
  ];
  return { tag: 'Entry', slots, printSlots: (texts) => texts.join(' => '), isStandIn: true };
};

export const collection: Kind = (value, tag, scope) => {
  if (tag === 'Set') return { tag, items: drain(value as unknown as Set<unknown>), properties: value };
  return tag === 'Map' ? { tag, items: entriesOf(value, scope), isKeyed: true, properties: value } : undefined;
};

function entriesOf(map: object, scope: Scope): Entry[] {
  const entries = Array.from(map as Map<unknown, unknown>, ([key, value]) => new Entry(key, value));
  return scope.settled ? entries : entries.filter((one) => !one.valueScope(scope).ignored);
}

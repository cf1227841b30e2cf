import { isSegment } from '../../paths/segment';
import type { Content, Kind } from '../content';
import type { Scope } from '../scope';
import { isImmutable, ofCollection } from '../stored-order/outline';

/** One entry of a Map. Entries pair off as the members of a Set do. */
export class Entry {
  constructor(
    readonly key: unknown,
    readonly value: unknown,
  ) {}

  /** A key that could be a property name becomes a path segment, so `ignore: ['uid']` applies to `map.get('uid')`. */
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
  const held = ofCollection(value, tag);
  if (!held?.items) return held && { ...held, hasFields: true };
  const ordered = held.order === 'list' ? scope.ordered : scope.pinsMembers;
  return { ...held, ...(held.isKeyed && entriesOf(held.items, scope)), ordered, hasFields: isImmutable(value) };
};

export function entriesOf(pairs: readonly unknown[], scope: Scope): Pick<Content, 'items' | 'isKeyed'> {
  const entries = (pairs as [unknown, unknown][]).map((pair) => new Entry(pair[0], pair[1]));
  return { items: scope.settled ? entries : entries.filter((one) => !one.valueScope(scope).ignored), isKeyed: true };
}

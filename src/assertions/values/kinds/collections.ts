import type { Properties } from '../../../shared/kinds';
import { drain } from '../../drain';
import { isSegment } from '../../paths/segment';
import type { Content, Kind } from '../content';
import type { Scope } from '../scope';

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
  if (tag !== 'Set' && tag !== 'Map') return undefined;
  const items = drain(value as unknown as Iterable<unknown>);
  const held = { ...(tag === 'Set' ? { items } : entriesOf(items, scope)), ordered: scope.pinsMembers };
  // MobX's Maps and Sets have the same tags, but their properties are MobX internals.
  return value[`isMobXObservable${tag}`] ? { ...held, tag: `Observable${tag}` } : { ...held, tag, properties: value };
};

export function entriesOf(pairs: readonly unknown[], scope: Scope): Pick<Content, 'items' | 'isKeyed'> {
  const entries = (pairs as [unknown, unknown][]).map((pair) => new Entry(pair[0], pair[1]));
  return { items: scope.settled ? entries : entries.filter((one) => !one.valueScope(scope).ignored), isKeyed: true };
}

/** Whether it has the methods of a Map, as a cache or URLSearchParams has. */
export function looksKeyed(value: Properties): boolean {
  const has = (method: string): boolean => typeof value[method] === 'function';
  return has('get') && (has('has') || has('set') || has('keys'));
}

// Lists an object's properties as `partial` sees them, which includes its class's getters.
import { bytesOf, isList, type Properties } from '../../kinds';
import { membersOf } from '../../values/class-members';

/** Up to this many names, testing each one is faster than listing the object's own. */
const FEW = 32;

export function namesOf(value: Properties): string[] {
  if (isList(value) || bytesOf(value)) return ['length'];
  return [...Object.keys(value), ...membersOf(value).getters.keys()];
}

/** The keys of `wanted` that `value` has. For a plain object the time does not grow with their number. */
export function namesAmong(value: Properties, wanted: ReadonlyMap<string, unknown>): string[] {
  const isListable = Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null;
  if (wanted.size > FEW && isListable) return Object.getOwnPropertyNames(value).filter((name) => wanted.has(name));
  return [...wanted.keys()].filter((name) => name in value);
}

import { classNameOf, isObject, type Properties } from '../../shared/kinds';
import { sourceOf } from '../values/class-members';

/** Each realm has its own `Object`, `Array` and so on, which are the same class for a test's purposes. */
export function sameClass(a: object, b: object): boolean {
  if (Object.getPrototypeOf(a) === Object.getPrototypeOf(b)) return true;
  const [first, second] = [realPrototypeOf(a), realPrototypeOf(b)];
  if (first === second) return true;
  return isBuiltIn(first) && isBuiltIn(second) && first.constructor.name === second.constructor.name;
}

/** The name of the class that `strict` goes by. */
export function realClassNameOf(value: object): string {
  return classNameOf(Object.create(realPrototypeOf(value)));
}

/** A stand-in, such as a date under fake timers, names as its `constructor` the real class that it extends. */
function realPrototypeOf(value: object): Properties | null {
  const prototype: Properties | null = Object.getPrototypeOf(value);
  const named = [value, prototype]
    .map((owner) => owner && Object.getOwnPropertyDescriptor(owner, 'constructor'))
    .find(Boolean);
  const real: unknown = typeof named?.value === 'function' ? named.value.prototype : undefined;
  return isObject(real) && Object.prototype.isPrototypeOf.call(real, value) ? real : prototype;
}

function isBuiltIn(prototype: Properties | null): prototype is Properties {
  const type: unknown = prototype?.constructor;
  return typeof type === 'function' && type.prototype === prototype && sourceOf(type) === undefined;
}

// Trial calls that reveal what a user's function reads from its arguments.
import { isObject } from '../../../shared/kinds';
import { tryOut } from '../../try-out';

/** The properties that `run` reads from the values it wraps in `watch`. Converting one, as `a > b` does, reads some. */
export function namesRead(run: (watch: (value: unknown) => unknown) => unknown): PropertyKey[] {
  const names = new Set<PropertyKey>();
  const get = (target: object, name: PropertyKey): unknown => {
    names.add(name);
    return Reflect.get(target, name);
  };
  tryOut(() => run((value) => new Proxy(Object(value), { get })));
  return [...names];
}

/**
 * The primitives that `run` reads from the objects it wraps in `watch`, as text. `undefined` if it throws or reads
 * none.
 */
export function valuesRead(run: (watch: (value: unknown) => unknown) => unknown): string | undefined {
  const values: string[] = [];
  function watch(value: unknown): unknown {
    if (!isObject(value)) {
      values.push(`${typeof value} ${String(value)}`);
      return value;
    }
    const get = (_: object, name: PropertyKey): unknown => {
      const found = value[name];
      return typeof found === 'function' ? (...args: unknown[]) => watch(found.apply(value, args)) : watch(found);
    };
    // A proxy of the value itself could not wrap the properties of a frozen one.
    return new Proxy({}, { get });
  }
  return tryOut(() => [run(watch)]) && values.length > 0 ? JSON.stringify(values) : undefined;
}

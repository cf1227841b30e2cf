// What a runner prints of a value: an instance by its `toJSON()`, or else by its keys.
import { bytesOf, isError, isList, isObject, type Properties, tagOf } from '../../shared/kinds';
import { tryOut } from '../try-out';
import { isEnumerable, keysOf, readProperty } from '../values/properties';
import { isSecretName } from './credentials';

const MAX_OBJECTS = 200_000;

/** How a part is shown: only as a key or the like, as a value, or as a value under a name such as `token`. */
export const SHOWN = { indirectly: 0, asValue: 1, asSecret: 2 } as const;

/** Every object and primitive that is shown of a value, each with the highest of `SHOWN` that it reaches. */
export function shownIn(root: unknown): Map<unknown, number> {
  const shown = new Map<unknown, number>();
  const queue: [value: unknown, how: number][] = [[root, SHOWN.asValue]];
  let objects = 0;
  for (const [value, how] of queue) {
    const known = shown.get(value);
    shown.set(value, Math.max(how, known ?? 0));
    if (known !== undefined || !isObject(value) || ++objects > MAX_OBJECTS) continue;
    for (const [name, part] of bytesOf(value) ? [] : printedPartsOf(value)) {
      queue.push([part, how === SHOWN.asValue && isSecretName(name) ? SHOWN.asSecret : how], [name, SHOWN.indirectly]);
    }
    for (const part of [...textsOf(value), ...subjectOf(value)]) queue.push([part, SHOWN.indirectly]);
  }
  return shown;
}

/** MobX's Maps and Sets also have a `toJSON`, but theirs leaves nothing out. */
export function hasJson(value: Properties): boolean {
  return typeof readProperty(value, 'toJSON') === 'function' && !readProperty(value, `isMobXObservable${tagOf(value)}`);
}

export function jsonOf(value: Properties): unknown {
  return tryOut(() => (value as { toJSON?(): unknown }).toJSON?.());
}

/** The values directly inside an object as a runner prints it, each after its name. */
function printedPartsOf(value: Properties): (readonly unknown[])[] {
  const shown = hasJson(value) ? jsonOf(value) : value;
  // `{ ...this }` may copy `toJSON` too, and a runner does not call it again.
  if (!isObject(shown) || (shown !== value && !isEnumerable(shown, 'toJSON'))) return [[undefined, shown]];
  if (tagOf(shown) === 'Map') return Array.from(shown as unknown as Iterable<unknown[]>);
  if (isList(shown) || tagOf(shown) === 'Set')
    return Array.from(shown as unknown as Iterable<unknown>, (item) => [undefined, item]);
  return keysOf(shown).map((key) => [key, readProperty(shown, key)]);
}

/** What is shown whatever `toJSON()` gives: an error's name and message, and a response's body in axios or supertest. */
function subjectOf(value: Properties): unknown[] {
  if (!isError(value)) return isObject(readProperty(value, 'req')) && 'text' in value ? [value.body] : [];
  return [value.name, value.message, value.isAxiosError ? readProperty(value.response, 'data') : undefined];
}

/** The texts that a value is printed as, such as those of a URL or an ObjectId. Bytes count as a text of numbers. */
export function textsOf(value: unknown): unknown[] {
  if (!isObject(value)) return typeof value === 'string' && value !== '' ? [value] : [];
  // mongoose gives a Buffer's own JSON in its place.
  const bytes = readProperty(value, 'type') === 'Buffer' && isList(value.data) ? value.data : bytesOf(value);
  if (bytes) return textsOf(bytes.join());
  const tag = tagOf(value);
  if (['Headers', 'URLSearchParams', 'FormData'].includes(tag)) return [...(value as unknown as FormData).values()];
  const text = tag === 'String' ? String(value) : tag === 'Date' ? undefined : jsonOf(value);
  return typeof text === 'string' ? textsOf(text) : [];
}

import { UsageError } from './errors';
import { describeKind, isPlain, type Properties } from './kinds';
import { quote, shorten } from './text';

/** Checks that `options` is absent or an object with only `known` keys. */
export function readOptions(options: unknown, known: readonly string[]): Properties {
  if (options === undefined) return {};
  if (!isPlain(options)) {
    throw new UsageError(
      `Options must be an object with any of ${known.join(', ')}. Received ${describeKind(options)}.`,
    );
  }
  rejectUnknownKeys(options as Properties, known, 'option');
  return options as Properties;
}

export function rejectUnknownKeys(given: object, known: readonly string[], noun: string): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const key = shorten(unknown, 60);
  const nearest = known.reduce((best, next) => (editDistance(key, next) < editDistance(key, best) ? next : best));
  throw new UsageError(`Unknown ${noun} ${quote(key)}. Did you mean "${nearest}"? Use any of ${known.join(', ')}.`);
}

export function readFlag(options: Properties, name: string, otherwise: boolean): boolean {
  const value = options[name];
  if (value === undefined) return otherwise;
  if (typeof value === 'boolean') return value;
  throw new UsageError(`The option "${name}" must be true or false. Received ${describeKind(value)}.`);
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length]!;
}

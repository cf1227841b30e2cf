import { UsageError } from './errors';
import { describeKind, isObject, isPlain, type Properties } from './kinds';
import { isTypo, quote, shorten } from './text';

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
  const meant = known.find((key) => isTypo(unknown, key));
  const suggestion = meant === undefined ? '' : ` Did you mean "${meant}"?`;
  throw new UsageError(`Unknown ${noun} ${quote(shorten(unknown, 60))}.${suggestion} Use any of ${known.join(', ')}.`);
}

export function readFlag(options: Properties, name: string, otherwise: boolean): boolean {
  const value = options[name];
  if (value === undefined) return otherwise;
  if (typeof value === 'boolean') return value;
  throw new UsageError(`The option "${name}" must be true or false. Received ${describeKind(value)}.`);
}

export function readInteger(options: Properties, name: string, otherwise: number, least?: number): number {
  const value = options[name] === undefined ? otherwise : options[name];
  if (Number.isSafeInteger(value) && (least === undefined || (value as number) >= least)) return value as number;
  const range = least === undefined ? '' : ` from ${least} up`;
  throw new UsageError(`The option "${name}" must be a whole number${range}. Received ${describeKind(value)}.`);
}

/** The most that a timer takes. */
const LONGEST = 2 ** 31 - 1;

export function readMilliseconds(options: Properties, name: string, otherwise: number): number {
  const value = options[name] === undefined ? otherwise : options[name];
  if (typeof value === 'number' && value >= 0 && value <= LONGEST) return value;
  throw new UsageError(
    `The option "${name}" must be milliseconds, from 0 to ${LONGEST}. Received ${describeKind(value)}.`,
  );
}

export function readSignal({ signal }: Properties): AbortSignal | undefined {
  if (signal === undefined) return undefined;
  if (isObject(signal) && typeof signal.addEventListener === 'function') return signal as unknown as AbortSignal;
  throw new UsageError(
    `The option "signal" must be an AbortSignal, such as controller.signal. Received ${describeKind(signal)}.`,
  );
}

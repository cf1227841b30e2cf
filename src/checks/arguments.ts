import { drain } from '../drain';
import { UsageError, unanswerable, wrongKind } from '../errors';
import { describeKind, isIterable, isThenable } from '../kinds';

export function rejectPromise(received: unknown): void {
  if (!isThenable(received)) return;
  throw unanswerable('Received a promise. Await it, or use await expect(promise).resolves or .rejects.');
}

export function rejectExpectedPromise(expected: unknown): void {
  if (isThenable(expected)) throw new UsageError('The expected value is a promise. Await it.');
}

export function receivedList(received: unknown, refuse = wrongKind): readonly unknown[] {
  rejectPromise(received);
  if (isIterable(received)) return drain(received);
  throw refuse(`The received value must be an array or another iterable object. It is ${describeKind(received)}.`);
}

export function expectedList(expected: unknown, noun: string): readonly unknown[] {
  if (isIterable(expected)) return drain(expected);
  const advice = isThenable(expected) ? 'Await it.' : 'Put a single one in [ ].';
  throw new UsageError(`The expected ${noun} must be a list. Received ${describeKind(expected)}. ${advice}`);
}

export function filledList(expected: unknown, noun: string, advice: string): readonly unknown[] {
  const list = expectedList(expected, noun);
  if (list.length > 0) return list;
  throw new UsageError(`The list of expected ${noun} is empty, so this would check nothing. ${advice}`);
}

// Validates the value under test.

import { unanswerable, wrongKind } from '../shared/errors';
import { describeKind, isIterable, isThenable } from '../shared/kinds';
import { drain } from './drain';

export function rejectPromise(received: unknown): void {
  if (!isThenable(received)) return;
  throw unanswerable('Received a promise. Await it, or use await expect(promise).resolves or .rejects.');
}

export function receivedList(received: unknown, refuse = wrongKind): readonly unknown[] {
  rejectPromise(received);
  if (isIterable(received)) return drain(received);
  throw refuse(`The received value must be an array or another iterable object. It is ${describeKind(received)}.`);
}

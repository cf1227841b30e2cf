// Validates the expected value.

import { UsageError } from '../../../shared/errors';
import { describeKind, isIterable, isThenable } from '../../../shared/kinds';
import { drain } from '../../drain';

export function rejectExpectedPromise(expected: unknown): void {
  if (isThenable(expected)) throw new UsageError('The expected value is a promise. Await it.');
}

export function expectedList(expected: unknown, noun: string): readonly unknown[] {
  if (isIterable(expected)) return drain(expected);
  const advice = isThenable(expected) ? 'Await it.' : 'Put a single one in [ ].';
  throw new UsageError(`The expected ${noun} must be a list. Received ${describeKind(expected)}. ${advice}`);
}

export function nonEmptyList(expected: unknown, noun: string, advice: string): readonly unknown[] {
  const list = expectedList(expected, noun);
  if (list.length > 0) return list;
  throw new UsageError(`The list of expected ${noun} is empty, so this would check nothing. ${advice}`);
}

// Why an asymmetric form last refused a value. The runner drops our message, so the reason is kept for when the form is
// printed. It is keyed by the form's first argument, since a matcher is not told which form called it.
import { isObject } from '../../../shared/kinds';

const refusals = new WeakMap<object, string | undefined>();

export function noteRefusal(expected: unknown, reason: string | undefined): void {
  if (isObject(expected) && refusals.get(expected) !== reason) refusals.set(expected, reason);
}

export function refusalOf(expected: unknown): string | undefined {
  return refusals.get(expected as object);
}

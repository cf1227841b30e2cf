import { unanswerable } from '../../../../shared/errors';
import { bytesOf, isObject, isThenable } from '../../../../shared/kinds';
import type { Reader } from '../reader';

/** A function is called for what it throws or returns, but only if it is itself what the user passed. */
export const call: Reader<unknown> = (run, { at, wasThrown }) => {
  if (typeof run !== 'function' || at !== 'error' || wasThrown) return undefined;
  let result: unknown;
  try {
    result = run();
  } catch (value) {
    return { follow: [{ at: '', value, holds: 'failure', wasThrown: true }] };
  }
  // `false` may be a validator's no.
  if ((!isObject(result) && result !== false) || bytesOf(result)) return 'success';
  if (!isThenable(result)) return { follow: [{ at: '()', value: result, holds: 'returned' }] };
  result.then(undefined, () => {});
  throw unanswerable(
    'The function returned a promise. Use await expect(promise).rejects, or pass what it rejects with.',
  );
};

export const promise: Reader = (source) =>
  isThenable(source)
    ? { refuse: 'a promise', advice: 'Await it, or use await expect(promise).rejects or .resolves.' }
    : undefined;

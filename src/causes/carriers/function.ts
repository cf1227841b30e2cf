import { wrongKind } from '../../errors';
import { isThenable } from '../../kinds';
import type { Reader } from '../reader';

/** A function is called for what it throws, but only if it is itself what the user passed. */
export const call: Reader<unknown> = (run, { at }) => {
  if (typeof run !== 'function' || at !== 'error') return undefined;
  let result: unknown;
  try {
    result = run();
  } catch (value) {
    return { follow: [{ at: '', value, holds: 'failure', wasThrown: true }] };
  }
  if (!isThenable(result)) return 'success';
  result.then(undefined, () => {});
  throw wrongKind('The function returned a promise. Use await expect(promise).rejects, or pass what it rejects with.');
};

export const promise: Reader = (source) =>
  isThenable(source)
    ? { refuse: 'a promise', advice: 'Await it, or use await expect(promise).rejects or .resolves.' }
    : undefined;

import { expect } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';

export const SETTINGS = { seed: Number(process.env.SEED ?? 1) };

/** The text for a failure, for a pass under `.not`, or for a search that is refused. */
export function textOf(name, ...args) {
  let message: string;
  try {
    message = matchers[name].call({}, ...args).message();
  } catch (error) {
    if (name !== 'toContainNone' || error.name !== 'UsageError') throw error;
    message = error.message;
  }
  expect(message).not.toContain('cannot be shown');
  return message;
}

/** A value is printed as it is, so a line may have its parts in another order, and be cut short at another place. */
export function expectSameButForInnerOrder(first, second) {
  const [a, b] = [first.split('\n'), second.split('\n')];
  const isCut = (at) => [a[at], b[at]].some((line) => /\S.*…/.test(line));
  const outline = (lines) => lines.map((line, at) => (isCut(at) ? 'cut' : [...line].sort().join('')));
  expect(outline(a), `${first}\n\n${second}`).toEqual(outline(b));
}

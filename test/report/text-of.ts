import { expect } from 'vitest';
import { matchers } from '../../src/adapters/matchers';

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

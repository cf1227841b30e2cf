// If this fails, the change breaks a snapshot of `causesOf` that was taken with 0.1.0.
import { expect, onTestFinished, test } from 'vitest';
import * as orderless from '../../../src/assertions/index';
import released from '../../data/released-causes.json';
import { everythingHeld, recorded } from '../causes/held';

const held = await everythingHeld();

test('every recorded case is still asked', () => {
  expect(held.map(([name]) => name)).toEqual(Object.keys(released));
});

/** These rested on a guess. The changelog gives the line that brings each back. */
const MENDED = {
  'a plain error': (e) =>
    e.code === 'ENOENT' && e.details ? [{ field: undefined, code: e.code, message: e.message }] : undefined,
  ...Object.fromEntries(
    ['axios', 'axios with bytes', 'supertest', 'superagent'].map((client) => [
      `${client}: /200/GitHub`,
      (e) => (e.message === 'Failed' ? [] : undefined),
    ]),
  ),
  'a function that returns data': (e) => (e.errors ? [] : undefined),
};

test.each(held)('%s has the causes that 0.1.0 gave', (name, value) => {
  if (name in MENDED) onTestFinished(orderless.addCauseFormat(MENDED[name]));
  expect(recorded(orderless, value)).toBe(JSON.stringify(released[name]));
});

import { expect, test } from 'vitest';
import { assertContainsAll, assertUnorderedEqual } from '../../src/index';
import { mismatch } from '../support/outcomes';

const order = (id, qty = 1) => ({ id, at: id, lines: [{ id, qty }] });

test.each([assertUnorderedEqual, assertContainsAll])(
  'a failure names the pattern that would have passed: %o',
  (check) => {
    const message = mismatch(() => check([order(1)], [order(2)], { ignore: ['at', 'id'] }));
    expect(message.match(/It would.*/g)).toEqual([
      `It would pass if "ignore" had '**.id', for any depth, in place of 'id'.`,
    ]);
  },
);

test('it says nothing where something else differs too', () => {
  expect(mismatch(() => assertUnorderedEqual([order(1)], [order(2, 5)], { ignore: ['at', 'id'] }))).not.toContain('**');
});

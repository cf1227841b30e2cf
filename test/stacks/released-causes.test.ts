// If this fails, the change breaks a snapshot of `causesOf` that was taken with 0.2.0.
import { expect, test } from 'vitest';
import { causesOf } from '../../src/assertions/index';
import released from '../data/released-causes-0.2.0.json';
import { everythingHeld } from './held';

const held = await everythingHeld();

test('every recorded case is still asked', () => {
  expect(held.map(([name]) => name)).toEqual(Object.keys(released));
});

test.each(held)('%s has the causes that 0.2.0 gave', (name, value) => {
  expect(JSON.stringify(causesOf(value))).toBe(JSON.stringify(released[name]));
});

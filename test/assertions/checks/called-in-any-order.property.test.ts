import { isDeepStrictEqual } from 'node:util';
import { expect, test, vi } from 'vitest';
import { assertCalledInAnyOrder, calledInAnyOrder } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { shuffle } from '../../support/random';
import { times } from '../../support/values';
import { onSeeds } from './order/seeded';

test('calls match if each can be struck off, and the text ignores the order of both lists', () => {
  onSeeds(500, (next, pick, seed) => {
    const argument = () =>
      structuredClone(pick([1, 2, 'a', undefined, [1, 2], [2, 1], { to: [1, 2] }, { to: [2, 1] }]));
    const made = times(pick([0, 1, 3, 8, 40]), () => times(pick([0, 1, 2, 3]), argument));
    const fault = pick([(call) => call, (call) => call.toReversed(), (call) => call.map(argument)]);
    const wanted = structuredClone(made).map((call) => (next() < 0.4 ? fault(call) : call));
    if (next() < 0.1) wanted.pop();
    const mock = () => {
      const fn = vi.fn();
      for (const call of shuffle(made, next)) fn(...call);
      return fn;
    };
    const howOften = (calls, call) => calls.filter((other) => isDeepStrictEqual(call, other)).length;
    const verdict = [...made, ...wanted].every((call) => howOften(made, call) === howOften(wanted, call));
    expect(calledInAnyOrder(mock(), wanted), seed).toBe(verdict);
    const text = () => mismatch(() => assertCalledInAnyOrder(mock(), shuffle(wanted, next)));
    if (!verdict) expect(text(), seed).toBe(text());
    return verdict;
  });
});

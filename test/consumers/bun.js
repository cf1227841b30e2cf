// What the manual says of Bun. Whoever runs it supplies `test`, `expect` and `mock`.
import { satisfying, UsageError, unorderedEqual } from 'orderless';
import { reorderCalls, reordered } from 'orderless/reorder';

test("the asymmetric forms and Bun's mocks work", () => {
  expect({ ids: [2, 1] }).toEqual({ ids: expect.unorderedEqual([1, 2]) });
  expect({ ids: [2, 1] }).not.toEqual({ ids: expect.unorderedEqual([1, 3]) });
  expect({ ids: [2, 1] }).toEqual({ ids: expect.not.containsAll([3]) });

  const send = mock();
  send('b');
  send('a');
  expect(send).toHaveBeenCalledInAnyOrder([['a'], ['b']]);
});

test("a failure shows only the name of Bun's own matcher", () => {
  expect(() => expect([1]).toEqualUnordered([expect.stringContaining('a')])).toThrow(/^ {2}ExpectStringContaining$/m);
});

test("a plain function refuses Bun's own matchers, and takes satisfying", () => {
  expect(() => unorderedEqual([1], [expect.any(Number)])).toThrow(UsageError);
  expect(unorderedEqual([1], [satisfying(Number.isInteger)])).toBe(true);
});

test("equality testers apply in our matchers, but not inside Bun's own", () => {
  expect.addEqualityTesters([(a, b) => ([a, b].includes('hue') && [a, b].includes('colour') ? true : undefined)]);

  expect([{ word: 'hue' }]).toEqualUnordered([{ word: 'colour' }]);
  expect([{ word: 'hue' }]).not.toEqualUnordered([expect.objectContaining({ word: 'colour' })]);
});

test('lists and calls are reordered', async () => {
  expect(reordered([1, 2])).toEqual([2, 1]);

  const echo = reorderCalls(mock(async (item) => item));
  const arrived = [];
  await Promise.all([1, 2].map(async (item) => arrived.push(await echo(item))));
  expect(arrived).toEqual([2, 1]);
});

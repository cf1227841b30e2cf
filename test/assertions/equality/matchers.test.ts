import { expect as jestExpect } from 'expect';
import { describe, expect, test } from 'vitest';
import { containsAll, containsNone, inEveryOrder, satisfying, unorderedEqual } from '../../../src/assertions/index';
import { misuse, thrownBy } from '../../support/outcomes';
import { times, where } from '../../support/values';

test('overlapping matchers are paired in every order', () => {
  const expected = [where((n) => n > 0), where((n) => n > 1), where((n) => n > 2), 1];
  inEveryOrder([1, 1, 2, 3], (items) => expect(unorderedEqual(items, expected)).toBe(true));
  inEveryOrder([1, 1, 1, 3], (items) => expect(unorderedEqual(items, expected)).toBe(false));
});

test('hundreds of nested thresholds are paired', () => {
  const thresholds = times(300, (least) => satisfying((n) => n >= least));
  expect(
    unorderedEqual(
      times(300, (n) => 299 - n),
      thresholds,
    ),
  ).toBe(true);
  expect(
    unorderedEqual(
      times(300, (n) => (n === 150 ? 0 : n)),
      thresholds,
    ),
  ).toBe(false);
});

describe('a predicate that throws', () => {
  const fault = new RangeError('not text');
  const startsWithA = where((text) => {
    if (typeof text !== 'string') throw fault;
    return text.startsWith('a');
  });

  test('does not match that candidate', () => {
    inEveryOrder([null, 'ab'], (items) => expect(unorderedEqual(items, [startsWithA, null])).toBe(true));
  });

  test('has its error come through in every order if no pairing is found', () => {
    inEveryOrder([null, 'ab', 5], (items) =>
      expect(thrownBy(() => unorderedEqual(items, [startsWithA, null, 6]))).toBe(fault),
    );
  });

  test.each([
    ['containsAll', () => containsAll([null], [startsWithA])],
    ['containsNone', () => containsNone([null, 'b'], [startsWithA])],
    ['a Map', () => unorderedEqual(new Map([['k', 1]]), new Map([['k', startsWithA]]))],
    ['an ordered list', () => unorderedEqual([1], [startsWithA], { ordered: [''] })],
    ['objectContaining', () => unorderedEqual([{ a: 1 }], [expect.objectContaining({ a: startsWithA })])],
  ])('has its error come through in %s', (_, run) => expect(thrownBy(run)).toBe(fault));

  test.each([2, 50])('is not blamed for a row that its literal fields rule out, among %i', (size) => {
    const rows = times(size, (id) => ({ name: id === 0 ? 'b' : null, id }));
    expect(unorderedEqual(rows, rows.with(0, { name: startsWithA, id: 0 }))).toBe(false);
  });
});

test('an async predicate is a misuse, not a pass', () => {
  expect(misuse(() => unorderedEqual([1], [satisfying(async () => false)]))).toContain('must be synchronous');
});

test('satisfying wants a function', () => {
  expect(misuse(() => satisfying('positive'))).toContain('takes a function');
});

describe.each([
  ['Vitest', expect],
  ['Jest', jestExpect],
])("%s's own matchers", (_, runner) => {
  test('carry no state from one candidate to the next', () => {
    const matcher = runner.stringMatching(/a/g);
    expect(unorderedEqual(['a', 'a', 'a'], [matcher, matcher, matcher])).toBe(true);
    const inside = runner.arrayContaining([matcher]);
    expect(unorderedEqual([['a'], ['a']], [inside, inside])).toBe(true);
  });

  test('tell Sets apart inside objectContaining', () => {
    const matcher = runner.objectContaining({ s: new Set([1]) });
    expect(unorderedEqual([{ s: new Set([1]) }], [matcher])).toBe(true);
    expect(unorderedEqual([{ s: new Set([2]) }], [matcher])).toBe(false);
  });

  test('keep their own meaning', () => {
    expect(unorderedEqual([{ a: [2, 1] }], [runner.objectContaining({ a: [1, 2] })])).toBe(false);
    expect(unorderedEqual([{}], [runner.objectContaining({ a: undefined })])).toBe(false);
    const rows = times(40, (id) => ({ id }));
    expect(
      unorderedEqual(
        rows,
        times(40, (id) => runner.not.objectContaining({ id })),
      ),
    ).toBe(true);
  });
});

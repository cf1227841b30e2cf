import { expect as jestExpect } from 'expect';
import { describe, expect, test } from 'vitest';
import { matchers } from '../../../../src/assertions/adapters/matchers';
import { containsCause, unorderedEqual } from '../../../../src/assertions/index';
import { misuse } from '../../../support/outcomes';

describe.each([
  ['Vitest', expect],
  ['Jest', jestExpect],
])('in %s', (_, runner) => {
  runner.extend(matchers);
  const answers = (value, name, ...args) =>
    [runner, runner.not].map((form) => {
      try {
        runner({ value }).toEqual({ value: form[name](...args) });
        return true;
      } catch (error) {
        if (error.name === 'UsageError') throw error;
        return false;
      }
    });

  test.each([
    ['unorderedEqual', [1]],
    ['containsAll', [1]],
    ['containsCause', 'name'],
    ['fieldPathMatch', 'name'],
  ])('a promise matches neither expect.%s nor its negation, and a boolean matches the negation', (name, argument) => {
    expect(answers(Promise.resolve([1]), name, argument)).toEqual([false, false]);
    expect(answers(true, name, argument)).toEqual([false, true]);
  });

  test.each([undefined, true, 'text', Promise.resolve([1])])(
    '%s is no list, and matches neither containsNone form',
    (value) => {
      expect(answers(value, 'containsNone', [1])).toEqual([false, false]);
    },
  );

  test.each([
    ['a Response', new Response('{}', { status: 400 })],
    ['an unknown object', { oops: 1 }],
  ])('%s, whose causes cannot be read, matches neither form', (_, value) => {
    expect(answers(value, 'containsCause', 'name')).toEqual([false, false]);
  });

  test("a tester that calls the runner's equals sees inside Sets and Maps", () => {
    class Box {
      constructor(inside) {
        this.inside = inside;
      }
    }
    runner.addEqualityTesters([
      function byInside(a, b, testers) {
        return a instanceof Box && b instanceof Box ? this.equals(a.inside, b.inside, testers) : undefined;
      },
    ]);
    for (const hold of [(n) => new Set([n]), (n) => new Map([['k', n]]), (n) => new Set([new Box(new Set([n]))])]) {
      runner([new Box(hold(1))]).toEqualUnordered([new Box(hold(1))]);
      runner([new Box(hold(1))]).not.toEqualUnordered([new Box(hold(2))]);
    }
  });
});

test.each([
  ['a forgotten argument', () => unorderedEqual(undefined), 'too few arguments'],
  ['a surplus argument', () => containsCause([], 'name', /required/), 'too many arguments'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});

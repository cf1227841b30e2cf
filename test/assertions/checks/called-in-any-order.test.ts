import { createRequire } from 'node:module';
import sinon from 'sinon';
import { describe, expect, test, vi } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import { assertCalledInAnyOrder, calledInAnyOrder, inEveryOrder } from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';

const require = createRequire(import.meta.url);
const { mock: nodeMock } = require('node:test');
const jestMock = require('jest-mock');

function called(calls, mock = vi.fn()) {
  for (const call of calls) mock(...call);
  return mock;
}

function spied(spyOn) {
  const owner = { send() {} };
  spyOn(owner, 'send');
  return owner.send;
}

describe.each([
  ['vi.fn', () => vi.fn()],
  ['vi.spyOn', () => spied(vi.spyOn)],
  ['jest.fn', () => jestMock.fn()],
  ['jest.spyOn', () => spied(jestMock.spyOn)],
  ["node:test's mock.fn", () => nodeMock.fn()],
  ["node:test's mock.method", () => spied((owner, name) => nodeMock.method(owner, name))],
  ['sinon.spy', () => spied(sinon.spy)],
  ['sinon.stub', () => sinon.stub()],
  ['sinon.fake', () => sinon.fake()],
])('%s', (_, make) => {
  const [bob, ann] = [
    ['bob', [1, 2]],
    ['ann', { to: [3, 4] }],
  ];

  test('may be called in any order, but arguments and their arrays keep theirs', () => {
    const mock = called([bob, ann, bob], make());
    inEveryOrder([bob, bob, ann], (calls) => calledInAnyOrder(mock, calls));
    expect(calledInAnyOrder(mock, [bob, ann])).toBe(false);
    expect(calledInAnyOrder(mock, [bob, ann, ann])).toBe(false);
    expect(calledInAnyOrder(mock, [bob, ann, bob.toReversed()])).toBe(false);
    expect(calledInAnyOrder(mock, [bob, ann, ['bob', [2, 1]]])).toBe(false);
    expect(calledInAnyOrder(mock, [bob, bob, ['ann', { to: [4, 3] }]])).toBe(false);
  });

  test('tells no calls from a call with no arguments', () => {
    expect([[], [[]]].map((calls) => calledInAnyOrder(make(), calls))).toEqual([true, false]);
    expect([[], [[]]].map((calls) => calledInAnyOrder(called([[]], make()), calls))).toEqual([false, true]);
  });
});

test('matchers that overlap are paired properly, and Sets have no order', () => {
  inEveryOrder([[1], [2]], (calls) => calledInAnyOrder(called(calls), [[expect.any(Number)], [1]]));
  expect(calledInAnyOrder(called([[new Set([1, 2])]]), [[new Set([2, 1])]])).toBe(true);
  expect(calledInAnyOrder(called([[[1, 2]]]), [[{ asymmetricMatch: (list) => list.length === 2 }]])).toBe(true);
});

/** The failure's text, which must be the same for every order of both lists. */
function failure(made, wanted) {
  const texts = new Set();
  inEveryOrder(made, (calls) =>
    inEveryOrder(wanted, (expected) => {
      texts.add(mismatch(() => assertCalledInAnyOrder(called(calls), expected)));
    }),
  );
  expect(texts.size).toBe(1);
  return [...texts][0];
}

test('shows the closest call, and the argument that differs', () => {
  const made = [
    ['ann', { cents: 9 }],
    ['bob', { cents: 6, note: 'rent' }],
    ['eve', {}],
  ];
  expect(failure(made, [made[0], ['bob', { cents: 5, note: 'rent' }]])).toBe(
    `1 of 2 expected calls matched. Received 3 calls. 1 differs:

  the call ["bob", { cents: 6, note: "rent" }]
    - [1].cents: 5
    + [1].cents: 6

Unexpected (1):
  ["eve", {}]

- expected  + received`,
  );
});

test('shows arguments that were swapped', () => {
  expect(failure([['bob', 'ann']], [['ann', 'bob']])).toMatch(/\["ann", "bob"].*\["bob", "ann"]/s);
});

test('shows an argument too few or too many, even if it is undefined', () => {
  expect(failure([['a']], [['a', 1]])).toContain('- 1');
  expect(failure([['a', undefined]], [['a']])).toContain('+ undefined');
});

test('counts calls that were made too seldom or too often', () => {
  expect(failure([['a'], ['b'], ['b'], ['b']], [['a'], ['a'], ['b']])).toBe(
    `2 of 3 expected calls matched. Received 4 calls.

Missing (1):
  ["a"]  (expected 2, received 1)

Unexpected (2):
  ["b"]  (expected 1, received 3)`,
  );
  expect(failure([], [[], [1]])).toMatch(/^0 of 2 expected calls matched. Received 0 calls.\n\nMissing \(2\):/);
});

test('says the same of overlapping matchers in every order', () => {
  expect(failure([[1], ['a']], [[expect.any(Number)], [expect.closeTo(1)]])).toContain('Unexpected (1):\n  ["a"]');
});

test('a message is about the calls that were judged', () => {
  const mock = called([[1]]);
  const { message } = matchers.toHaveBeenCalledInAnyOrder(mock, [[1]]);
  mock(2);
  expect(message()).toContain('1 of 1 call matched.\n\nMatched (1):\n  [1]');
});

test.each([
  ['a plain function', () => calledInAnyOrder(() => {}, []), 'It is a function.'],
  ['a bound mock', () => calledInAnyOrder(vi.fn().bind(null), []), 'It is a function'],
  ["a mock's calls", () => calledInAnyOrder(vi.fn().mock.calls, []), 'must be a mock'],
  ['undefined', () => calledInAnyOrder(undefined, []), 'It is undefined.'],
  ['a mocked object', () => calledInAnyOrder(sinon.mock({}), []), 'must be a mock or a spy'],
  ['one call with no list around it', () => calledInAnyOrder(vi.fn(), ['bob', 5]), 'an array of its arguments'],
  ['a matcher for a whole call', () => calledInAnyOrder(vi.fn(), [expect.anything()]), 'an array of its arguments'],
  ['calls as separate arguments', () => calledInAnyOrder(vi.fn(), [[1]], [[2]]), 'Options must be an object'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});

const spyCalledWith = (...calls) => called(calls, sinon.spy());

test("sinon's matchers stand for an argument or a part of one, and overlapping ones are paired", () => {
  const { match } = sinon;
  const spy = spyCalledWith(['ann', { id: 1, tags: ['a'] }], ['bob', { id: 2, tags: [] }]);
  const any = [match.string, match.any];
  expect(calledInAnyOrder(spy, [any, ['ann', match({ id: 1 })]])).toBe(true);
  expect(
    calledInAnyOrder(spy, [any, [match(/^a/).and(match.string), { id: match.number, tags: [match.in(['a'])] }]]),
  ).toBe(true);
  expect(calledInAnyOrder(spy, [any, [match.string, match.has('id', 3)]])).toBe(false);
  expect(mismatch(() => assertCalledInAnyOrder(spy, [any, ['ann', match.number]]))).toContain(
    '["ann", typeOf("number")]',
  );
});

test('an argument that merely has a test and a message is data', () => {
  const rule = (message) => ({ test: Boolean, message });
  expect(calledInAnyOrder(spyCalledWith([rule('a')]), [[rule('b')]])).toBe(false);
});

test('partial lets an argument have more fields, but not a call more arguments', () => {
  const spy = spyCalledWith([{ id: 1, to: ['a', 'b'] }, 5]);
  const verdict = (...call) => calledInAnyOrder(spy, [call], { partial: true });
  expect([verdict({ id: 1 }, 5), verdict({ id: 1 }), verdict({ to: ['b', 'a'] }, 5)]).toEqual([true, false, false]);
});

test('ignore names a property of any argument, or one argument of each call', () => {
  const spy = spyCalledWith(['a', { id: 7, n: 1 }], ['b', { id: 8, n: 2 }]);
  const calls = [
    ['b', { n: 2 }],
    ['a', { n: 1 }],
  ];
  expect([calledInAnyOrder(spy, calls), calledInAnyOrder(spy, calls, { ignore: ['id'] })]).toEqual([false, true]);
  expect(
    calledInAnyOrder(
      spy,
      [
        ['b', null],
        ['a', null],
      ],
      { ignore: ['[*][1]'] },
    ),
  ).toBe(true);
  const text = mismatch(() =>
    assertCalledInAnyOrder(
      spy,
      [
        ['b', null],
        ['c', null],
      ],
      { ignore: ['[*][1]'] },
    ),
  );
  expect(text).toContain('["c", <ignored>]');
});

test('strict tells undefined from missing', () => {
  const spy = spyCalledWith([{ id: undefined }]);
  expect([calledInAnyOrder(spy, [[{}]]), calledInAnyOrder(spy, [[{}]], { strict: true })]).toEqual([true, false]);
});

test.each([
  [{ ignore: ['[*]'] }, 'must name a property'],
  [{ ignore: ['[*][*]'] }, 'must name a property'],
  [{ ignore: ['[1]'] }, "'[*][1]' for the second"],
  [{ deep: true }, 'Unknown option "deep". Use any of partial, ignore, strict.'],
])('the options %j are a misuse', (options, advice) => {
  expect(misuse(() => calledInAnyOrder(spyCalledWith([1, 2]), [[1, 2]], options))).toContain(advice);
});

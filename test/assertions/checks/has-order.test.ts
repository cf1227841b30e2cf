import { expect, test } from 'vitest';
import { assertHasOrder, hasOrder, inEveryOrder, satisfying } from '../../../src/assertions/index';
import { mismatch, misuse } from '../../support/outcomes';

/** `'1paid 2sent'` is two events, of the orders 1 and 2. */
const events = (text) => text.split(' ').map((word) => ({ order: Number(word[0]), type: word.slice(1) }));
const steps = [{ type: 'paid' }, { type: 'sent' }];
const per = { per: 'order' };

test.each([
  ['1paid 1note 1sent', true, true],
  ['1note 1paid 2paid 2sent 1sent 3note', true, true],
  ['1paid 1paid 1sent 1sent', true, true],
  ['1paid 1sent 2paid 2sent', false, true],
  ['1paid 1sent 2sent', true, false],
  ['1paid 2paid 1sent', true, false],
  ['1sent 1paid 1sent', false, false],
  ['1paid 1sent 1paid', false, false],
  ['1paid', false, false],
  ['1note', false, false],
])('%s is %s as a whole, and %s for each order', (text, whole, each) => {
  expect([hasOrder(events(text), steps), hasOrder(events(text), steps, per)]).toEqual([whole, each]);
});

test('an empty list has no step', () => {
  expect([hasOrder([], steps), hasOrder([], steps, per)]).toEqual([false, false]);
});

test('steps may be primitives, matchers or deep fields, in any iterable', () => {
  expect(hasOrder(new Set(['a', 'x', null, 0]), new Set(['a', null, 0]))).toBe(true);
  expect(hasOrder(['up 1', 'down 1'], [expect.stringMatching(/^up/), expect.stringMatching(/^down/)])).toBe(true);
  expect(hasOrder([{ at: { n: 1, m: 1 } }, { error: { code: 1 } }], [{ at: { n: 1 } }, { error: {} }])).toBe(true);
  expect(
    hasOrder(
      [
        { id: 1, at: undefined },
        { id: 2, at: 5 },
      ],
      [{ at: undefined }, { at: expect.any(Number) }],
    ),
  ).toBe(true);
  expect(hasOrder([Math.min, Math.max], [Math.min, Math.max])).toBe(true);
});

test("the key and value of a Map's entries keep their places", () => {
  const moves = new Map([
    ['a', 'b'],
    ['b', 'c'],
  ]);
  expect([
    hasOrder(moves, [...moves]),
    hasOrder(moves, [
      ['b', 'a'],
      ['b', 'c'],
    ]),
  ]).toEqual([true, false]);
});

test('an item that fits no step needs no key, and is never asked for one', () => {
  const list = [null, ...events('1paid 1sent'), { type: 'heartbeat' }];
  expect([hasOrder(list, steps, per), hasOrder(list, steps, { per: (event) => event.order })]).toEqual([true, true]);
});

test("a predicate's error comes through if nothing fitted its step", () => {
  const broken = satisfying((event) => event.data.ok);
  expect(() => hasOrder(events('1paid'), [steps[0], broken])).toThrow(/reading 'ok'/);
  expect(hasOrder([...events('1paid'), { data: { ok: true } }], [steps[0], broken])).toBe(true);
  expect(misuse(() => hasOrder(events('1paid'), [steps[0], satisfying(async () => true)]))).toContain('synchronous');
});

test('names the two items that are the wrong way round', () => {
  expect(mismatch(() => assertHasOrder(events('1paid 1sent 2paid 2sent'), steps))).toBe(
    `The list does not have the 2 steps in order.

Expected step 1, { type: "paid" }, before step 2, { type: "sent" }. These came the other way round:
  { order: 1, type: "sent" }
  { order: 2, type: "paid" }`,
  );
});

test('names each group and its fault, however the groups interleave', () => {
  const groups = ['2sent 2paid', '1paid 1sent', '3sent', '4note'].map(events);
  inEveryOrder(groups, (some) =>
    expect(mismatch(() => assertHasOrder(some.flat(), steps, per))).toBe(
      `1 of 3 groups by order had the 2 steps in order.

With order 2:
  Expected step 1, { type: "paid" }, before step 2, { type: "sent" }. These came the other way round:
    { order: 2, type: "sent" }
    { order: 2, type: "paid" }

With order 3:
  No item fits step 1, { type: "paid" }.`,
    ),
  );
});

test('shows the other items when a step fits none, and a field that is undefined', () => {
  inEveryOrder(events('1paid 1snet 1note'), (list) =>
    expect(mismatch(() => assertHasOrder(list, [steps[0], { order: 1, type: undefined }]))).toBe(
      `The list does not have the 2 steps in order.

No item fits step 2, { order: 1, type: undefined }.

Fitting no step (2):
  { order: 1, type: "note" }
  { order: 1, type: "snet" }`,
    ),
  );
});

test('an item that fits two steps is refused, in the same words in every order', () => {
  const refusals = new Set();
  inEveryOrder(events('1paid 2paid 2sent 1sent'), (list) => {
    refusals.add(misuse(() => hasOrder(list, [...steps, { order: 2, type: 'sent' }])));
  });
  expect([...refusals]).toEqual([
    'An item fits both step 2 and step 3, and cannot come before itself. Give the steps a field that tells them apart. ' +
      "For steps that repeat, write toContainAll(steps, { ordered: [''] }), and add partial: true if they are parts of items.",
  ]);
});

test('deep and ordered let steps be tuples, or hold them', () => {
  const log = [['pay', 'bob', 'ann'], ['log']];
  const swapped = [['pay', 'ann', 'bob'], ['log']];
  for (const options of [{ deep: false }, { ordered: ['[*]'] }]) {
    expect([hasOrder(log, log, options), hasOrder(log, swapped, options)]).toEqual([true, false]);
  }
  const moves = [
    { path: [1, 2], at: 1 },
    { path: [2, 1], at: 2 },
  ];
  expect(hasOrder(moves, [{ path: [1, 2] }, { path: [2, 1] }], { ordered: ['path'] })).toBe(true);
  expect(hasOrder(moves, [{ path: [2, 1] }, { path: [1, 2] }], { ordered: ['path'] })).toBe(false);
});

const list = events('1paid 1sent');

test.each([
  ['no steps', () => hasOrder(list, []), 'at least two steps. Received 0'],
  ['one step', () => hasOrder(list, [steps[0]]), 'at least two steps. Received 1'],
  ['steps that are no list', () => hasOrder(list, ...steps), 'must be a list'],
  ['a repeated step', () => hasOrder(['a', 'b', 'a'], ['a', 'b', 'a']), 'fits both step 1 and step 3'],
  ['an empty step', () => hasOrder(list, [{}, steps[1]]), 'fits both step 1 and step 2'],
  ['a bare RegExp', () => hasOrder(['a', 'b'], ['a', /b/]), 'expect.stringMatching'],
  ['a bare predicate', () => hasOrder(list, [() => true, steps[1]]), 'write satisfying'],
  ['a promise as a step', () => hasOrder(list, [Promise.resolve(), steps[1]]), 'Await it'],
  [
    'a list of promises',
    () =>
      hasOrder(
        list.map(async (event) => event),
        steps,
      ),
    'Promise.all',
  ],
  ['a per that no item has', () => hasOrder(list, steps, { per: 'ordre' }), 'The ordre of { order: 1'],
  ['a per that one step lacks', () => hasOrder([list[0], steps[1]], steps, per), 'The order of { type: "sent" }'],
  ['objects as groups', () => hasOrder(list, steps, { per: ({ order }) => [order] }), 'some of its values are objects'],
  ['a per that is no path', () => hasOrder(list, steps, { per: null }), '"per" must be a function'],
  ['an unknown option', () => hasOrder(list, steps, { by: 'order' }), 'Unknown option "by". Use any of per'],
])('%s is a misuse', (_, run, advice) => {
  expect(misuse(run)).toContain(advice);
});

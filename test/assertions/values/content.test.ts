import Big from 'big.js';
import Immutable from 'immutable';
import { observable } from 'mobx';
import { useFakeTimers } from 'sinon';
import { expect, test } from 'vitest';
import { assertUnorderedEqual, hasMaxBy, unorderedEqual } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { LISTS, POSITIONAL } from './zoo';

class Account {
  constructor(secret, roles) {
    Object.assign(this, { secret, roles });
  }
  toJSON() {
    return { roles: this.roles };
  }
}

const page = LISTS['an iterable with own keys'];
const row = (fields) => Immutable.fromJS({ rows: [fields] });
const counted = (total) => Object.assign([1], { total });

test.each([
  ["an entity's arrays are unordered", true, new Account('s', ['a', 'b']), new Account('s', ['b', 'a'])],
  ['a field that toJSON hides counts', false, new Account('s', []), new Account('t', [])],
  ['a decimal is not its text', false, Big('1.5'), '1.5'],
  ['a decimal keeps its order under partial', false, Big('19.95'), Big('91.59'), { partial: true }],
  ['the keys of an iterable count', false, page([1]), Object.assign(page([1]), { size: 4 })],
  ['an object literal may describe an iterable', true, page([1]), { size: 3 }, { partial: true }],
  ["an array's other properties count if any is expected", false, counted(1), counted(2)],
  ['ordered reaches a List', false, row({ args: [1, 2] }), row({ args: [2, 1] }), { ordered: ['rows.args'] }],
  ['deep: false reaches a List', false, row([1, 2]), row([2, 1]), { deep: false }],
  ['ignore reaches into an Immutable.Map', true, row({ uid: 1 }), row({ uid: 2 }), { ignore: ['rows.uid'] }],
  ['ignore reaches into a MobX map', true, observable.map({ uid: 1 }), observable.map({ uid: 2 }), { ignore: ['uid'] }],
  ['a matcher may stand in a List', true, Immutable.List([1, 'a']), Immutable.List([expect.any(String), 1])],
  ['partial reaches into a Record', true, POSITIONAL['Immutable.Record']([1, 2, 3]), { k1: 2 }, { partial: true }],
])('%s', (_, verdict, actual, expected, options) => {
  expect(unorderedEqual(actual, expected, options)).toBe(verdict);
});

test('the other checks go by the same equality', () => {
  expect(hasMaxBy([{ n: 1, price: Big('12') }], 'n', { price: Big('21') })).toBe(false);
});

test.each([
  ['a decimal', Big('19.95'), Big('91.59'), '- v: Big("91.59")\n+ v: Big("19.95")'],
  ['a List', Immutable.List([1]).push(2), null, '- v: null\n+ v: Immutable.List [1, 2]'],
  ['a MobX map', observable.map({ a: 1 }), null, '- v: null\n+ v: ObservableMap ["a" => 1]'],
  ['floats', Float64Array.of(1.5), Float64Array.of(2.5), '- v: Float64Array(1) [2.5]\n+ v: Float64Array(1) [1.5]'],
  [
    'a long typed array',
    new Int16Array(99).fill(-1, 97),
    new Int16Array(99),
    '- v: Int16Array(99) [from index 97: 0, 0]\n+ v: Int16Array(99) [from index 97: -1, -1]',
  ],
])('a failure shows %s as its user knows it', (_, actual, expected, lines) => {
  expect(mismatch(() => assertUnorderedEqual({ v: actual }, { v: expected }))).toBe(
    `${lines}\n\n- expected  + received`,
  );
});

test('strict takes a date of fake timers for a Date, and no other subclass', () => {
  const real = new Date(5);
  const clock = useFakeTimers({ now: 5, toFake: ['Date'] });
  const faked = new Date();
  clock.restore();
  expect(Object.getPrototypeOf(faked)).not.toBe(Date.prototype);
  expect(unorderedEqual({ at: faked }, { at: real }, { strict: true })).toBe(true);
  expect(unorderedEqual({ at: new (class extends Date {})(5) }, { at: real }, { strict: true })).toBe(false);
  expect(unorderedEqual(Object.create({ a: 1 }), {}, { strict: true })).toBe(false);
});

test.each([
  [true, [1, 2], { length: 2 }],
  [false, [1, 2], { length: 1 }],
  [true, new Set([1]), { size: expect.any(Number) }],
  [false, new Map([[1, 1]]), { size: 2 }],
  [true, Uint8Array.of(1), { length: 1 }],
  [false, [1, 2], {}],
  [false, [1, 2], { length: 2, 0: 1 }],
])('under partial, it is %s that %o fits %o', (verdict, actual, expected) => {
  expect(unorderedEqual({ held: actual }, { held: expected }, { partial: true })).toBe(verdict);
  expect(unorderedEqual({ held: actual }, { held: expected })).toBe(false);
});

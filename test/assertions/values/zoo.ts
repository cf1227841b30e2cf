// Real libraries' values. Each maker turns a list of digits into a value, afresh each time.

import { Temporal } from '@js-temporal/polyfill';
import { reactive, readonly, ref } from '@vue/reactivity';
import Big from 'big.js';
import BigNumber from 'bignumber.js';
import BN from 'bn.js';
import { Binary, Decimal128, Long, ObjectId, Timestamp, UUID } from 'bson';
import dayjs from 'dayjs';
import Decimal from 'decimal.js';
import { Window } from 'happy-dom';
import Immutable from 'immutable';
import { JSDOM } from 'jsdom';
import { DateTime, Duration, Interval } from 'luxon';
import { makeAutoObservable, observable } from 'mobx';
import mongoose from 'mongoose';
import { Address } from '../../support/instances';

const { window } = new JSDOM('');
const { document } = window;
const happy = new Window();

const text = (digits) => digits.join('');
const hex = (digits, length) => text(digits).padStart(length, '0');
const instant = (digits) => Number(text(digits)) * 86_400_000;
/** decimal.js, bignumber.js and bn.js keep 7 digits, 14 digits and 26 bits to an item of their arrays. */
const limbs = (digits, width) => digits.map((digit) => String(digit).padStart(width, '0')).join('');
const pairs = (digits) => digits.map((digit, at) => [at + 1, digit]);
const fields = (digits) => Object.fromEntries(digits.map((digit, at) => [`k${at}`, digit]));
const markup = (digits) => digits.map((digit) => `<b id="n">${digit}</b>`).join('');
const element = (name, digits) => Object.assign(document.createElement(name), { innerHTML: markup(digits) });

function filled(form, digits) {
  for (const [name, value] of pairs(digits)) form.append(String(name), String(value));
  return form;
}

const Point = Immutable.Record({ k0: 0, k1: 0, k2: 0 });
const Order = new mongoose.Mongoose().model(
  'Order',
  new mongoose.Schema({ _id: Number, k0: Number, k1: Number, k2: Number, lines: [Number], price: 'Decimal128' }),
);

class Secret {
  #digits;
  constructor(digits) {
    this.#digits = digits;
  }
  get digits() {
    return this.#digits;
  }
}
class Serialised extends Secret {
  toJSON() {
    return text(this.digits);
  }
}
class Queue extends Secret {
  *[Symbol.iterator]() {
    yield* this.digits;
  }
}
class Page extends Queue {
  size = 3;
}
class Cache extends Secret {
  max = 10;
  get() {}
  has() {}
  *[Symbol.iterator]() {
    yield* pairs(this.digits);
  }
}
class Version {
  #digits;
  constructor(digits) {
    this.#digits = digits;
  }
  toString() {
    return this.#digits.join('.');
  }
}
class Store {
  constructor(digits) {
    makeAutoObservable(Object.assign(this, fields(digits)));
  }
}

/** Other digits, or the same in another order, make another value. */
export const POSITIONAL = {
  'big.js': (digits) => Big(`0.${text(digits)}`),
  'decimal.js': (digits) => new Decimal(limbs(digits, 7)),
  'bignumber.js': (digits) => new BigNumber(limbs(digits, 14)),
  'bn.js': (digits) => digits.reduce((sum, digit) => sum.shln(26).addn(digit), new BN(0)),
  'Luxon DateTime': (digits) => DateTime.fromMillis(instant(digits), { zone: 'utc' }),
  'Luxon Duration': ([hours, minutes, seconds]) => Duration.fromObject({ hours, minutes, seconds }),
  'Luxon Interval': (digits) => Interval.after(DateTime.fromMillis(0, { zone: 'utc' }), instant(digits)),
  dayjs: (digits) => dayjs(instant(digits)),
  'Temporal.PlainDate': (digits) => new Temporal.PlainDate(...digits),
  'Temporal.Duration': (digits) => new Temporal.Duration(...digits),
  'Temporal.Instant': (digits) => Temporal.Instant.fromEpochMilliseconds(instant(digits)),
  'BSON ObjectId': (digits) => new ObjectId(hex(digits, 24)),
  'BSON UUID': (digits) => new UUID(hex(digits, 32)),
  'BSON Binary': (digits) => new Binary(Uint8Array.from(digits)),
  'BSON Decimal128': (digits) => Decimal128.fromString(`0.${text(digits)}`),
  'BSON Long': (digits) => Long.fromString(limbs(digits, 6)),
  'BSON Timestamp': ([t, ...rest]) => new Timestamp({ t, i: Number(text(rest)) }),
  'mongoose document': (digits) => new Order({ _id: 1, ...fields(digits) }),
  'mongoose decimal': (digits) => new Order({ _id: 1, price: `0.${text(digits)}` }),
  'Immutable.Map': (digits) => Immutable.Map(pairs(digits)),
  'Immutable.OrderedMap': (digits) => Immutable.OrderedMap(pairs(digits)),
  'Immutable.Record': (digits) => Point(fields(digits)),
  'Immutable.Seq.Keyed': (digits) => Immutable.Seq(fields(digits)),
  'Immutable.fromJS': (digits) => Immutable.fromJS({ rows: [fields(digits)] }),
  'MobX map': (digits) => observable.map(pairs(digits)),
  'MobX object': (digits) => observable(fields(digits)),
  'MobX store': (digits) => new Store(digits),
  'Vue object': (digits) => reactive(fields(digits)),
  'Vue Map': (digits) => reactive(new Map(pairs(digits))),
  'Vue ref': (digits) => ref(fields(digits)),
  'DOM element': (digits) => element('p', digits),
  'DOM text': (digits) => document.createTextNode(text(digits)),
  'DOM fragment': (digits) => element('template', digits).content,
  'DOM document': (digits) => new window.DOMParser().parseFromString(markup(digits), 'text/html'),
  FormData: (digits) => filled(new FormData(), digits),
  "jsdom's FormData": (digits) => filled(new window.FormData(), digits),
  URLSearchParams: (digits) => filled(new URLSearchParams(), digits),
  Float64Array: (digits) => Float64Array.from([...digits, Math.sqrt(-digits[0])]),
  'private state with toJSON': (digits) => new Serialised(digits),
  'private state behind toString': (digits) => new Version(digits),
  'a list behind toString': (digits) => new Address(digits),
  "happy-dom's element": (digits) => Object.assign(happy.document.createElement('a'), { href: `/${text(digits)}` }),
  "happy-dom's FormData": (digits) => filled(new happy.FormData(), digits),
  'private state that is iterable': (digits) => new Queue(digits),
  'a keyed collection with own keys': (digits) => new Cache(digits),
};

/** The digits are a list that the user can see, so their order does not count. */
export const LISTS = {
  'mongoose array': (digits) => new Order({ _id: 1, lines: digits }),
  'Immutable.List': (digits) => Immutable.List(digits),
  'Immutable.Stack': (digits) => Immutable.Stack(digits),
  'Immutable.Seq': (digits) => Immutable.Seq(digits),
  'Immutable.Set': (digits) => Immutable.Set(digits),
  'Immutable.OrderedSet': (digits) => Immutable.OrderedSet(digits),
  'MobX array': (digits) => observable(digits),
  'MobX set': (digits) => observable.set(digits),
  'Vue array': (digits) => readonly(digits),
  'Vue Set': (digits) => reactive(new Set(digits)),
  'an iterable with own keys': (digits) => new Page(digits),
  'private state behind a getter': (digits) => new Secret(digits),
};

/** Pairs of equal values that were built in different ways. */
export const REBUILT = {
  'Immutable.List': () => [Immutable.List([1]).push(2), Immutable.List([1, 2])],
  'a sliced Immutable.List': () => [Immutable.Range(0, 99).toList().slice(40, 42), Immutable.List([40, 41])],
  'Immutable.Map': () => [Immutable.Map(pairs(Array(20).fill(1))).filter((_, key) => key < 2), Immutable.Map([[1, 1]])],
  'an Immutable.Set that has been a key': () => [
    Immutable.Set([Immutable.Set([1, 2])])
      .add(0)
      .find(Immutable.isSet),
    Immutable.Set([2, 1]),
  ],
  'Immutable.Record': () => [Point({ k0: 0 }).set('k1', 1), Point({ k1: 1 })],
  'MobX map': () => [observable.map().set('b', 2).set('a', 1), observable.map({ a: 1, b: 2 })],
  'a Vue object and its target': () => [reactive({ rows: [{ id: 1 }] }), { rows: [{ id: 1 }] }],
  'a MobX array and a plain one': () => [observable([1, 2]), [1, 2]],
  'big.js': () => [Big('0.1').plus('0.2'), Big('0.30')],
  'decimal.js': () => [new Decimal('0.1').plus('0.2'), new Decimal('0.30')],
  'DOM attributes': () => ['<p a="1" b="2"></p>', '<p b="2" a="1"></p>'].map((html) => JSDOM.fragment(html).firstChild),
  'NaN in a typed array': () => [Float64Array.of(Number.NaN), new Float64Array(BigInt64Array.of(-1n).buffer)],
};

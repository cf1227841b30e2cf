import { Data, Either, Option } from 'effect';
import mongoose from 'mongoose';
import { describe, expect, test } from 'vitest';
import { assertUnorderedEqual, containsAll, satisfying, unorderedEqual } from '../../../src/assertions/index';
import { Money, Refusal, Sealed } from '../../support/instances';
import { mismatch } from '../../support/outcomes';
import { times } from '../../support/values';

const explain = (...args) => mismatch(() => assertUnorderedEqual(...args)).replace('\n\n- expected  + received', '');

/** The verdict on a pair: alone, and among enough rows to be hashed, in both directions. */
function verdict(a, b, options?) {
  const among = (value) => [...times(30, (n) => ({ value: n })), { value }];
  const verdicts = [
    unorderedEqual([a], [b], options),
    unorderedEqual([...times(30, String), a], [b, ...times(30, String)], options),
    unorderedEqual(among(a).reverse(), among(b), options),
    containsAll(among(a), [{ value: b }], options),
  ];
  expect(new Set(verdicts).size).toBe(1);
  return verdicts[0];
}

class Price extends Money {
  currency = 'EUR';
}
class Holder {
  constructor(held) {
    this.held = held;
  }
}

/** A class with a private field, whose prototype has these members too. */
function sealedWith(members, keys = {}) {
  class Shown extends Sealed {}
  Object.defineProperties(Shown.prototype, Object.getOwnPropertyDescriptors(members));
  return (held) => Object.assign(new Shown(held), keys);
}

const hidden = new WeakMap();
class InWeakMap {
  constructor(n) {
    hidden.set(this, n);
  }
  get n() {
    return hidden.get(this);
  }
}
class Tagged extends Money {
  get [Symbol.toStringTag]() {
    return 'Tagged';
  }
}
class Zoned extends Date {
  #zone;
  constructor(zone) {
    super(0);
    this.#zone = zone;
  }
  get zone() {
    return this.#zone;
  }
}

// biome-ignore format: one case a line
const SHOWN = {
  'a getter': (n) => new Money(n),
  'a getter beside a key': (n) => new Price(n),
  'a getter of an error': (n) => new Refusal(n),
  'a getter of a date': (n) => new Zoned(n),
  'a getter over a WeakMap': (n) => new InWeakMap(n),
  'a getter of a class with a tag': (n) => new Tagged(n),
  'a getter that copies a list': sealedWith({ get items() { return [{ n: this.open() }]; } }),
  'a getter that copies a date': sealedWith({ get at() { return new Date(this.open()); } }),
  'a getter that copies a Set': sealedWith({ get items() { return new Set([this.open()]); } }),
  'a getter of an iterable': sealedWith({ get total() { return this.open(); }, *[Symbol.iterator]() {} }),
  'a getter beside one that throws': sealedWith({ get n() { return this.open(); }, get error() { throw new Error('is ok'); } }),
  'a getter beside one that makes an instance': sealedWith({ get n() { return this.open(); }, get next() { return new Money(Math.random()); } }),
  'a getter beside one that makes a function': sealedWith({ get n() { return this.open(); }, get run() { return () => this.open(); } }),
  'a getter beside one that rejects': sealedWith({ get n() { return this.open(); }, get done() { return Promise.reject(this.open()); } }),
  'a getter beside one that is random': sealedWith({ get n() { return this.open(); }, get salt() { return this.open() + Math.random(); } }),
  'a getter beside a toJSON that throws': sealedWith({ get n() { return this.open(); }, toJSON() { throw new Error('no'); } }, { key: 1 }),
  valueOf: sealedWith({ valueOf() { return this.open(); } }),
  toString: sealedWith({ toString() { return `#${this.open()}`; } }),
  'toString beside a constant getter': sealedWith({ get unit() { return 'm'; }, toString() { return `${this.open()}`; } }),
  'toString beside a key': sealedWith({ toString() { return `${this.open()}`; } }, { key: 1 }),
  'toJSON beside a key': sealedWith({ toJSON() { return { n: this.open() }; } }, { key: 1 }),
  'toJSON that gives text, beside a key': sealedWith({ toJSON() { return `${this.open()} EUR`; } }, { key: 1 }),
};

describe.each(Object.entries(SHOWN))('private state that shows through %s', (_, make) => {
  test.each([undefined, { strict: true }, { partial: true }])('counts, with the options %j', (options) => {
    expect(verdict(make(1), make(1), options)).toBe(true);
    expect(verdict(make(1), make(2), options)).toBe(false);
    expect(verdict(new Holder([make(1)]), new Holder([make(2)]), options)).toBe(false);
  });

  test('is printed', () => {
    expect(explain([make(41)], [make(42)])).toMatch(/42.*41/s);
  });
});

test('instances with a getter and no keys are paired by hash, also when all differ', () => {
  let reads = 0;
  class Counted extends Sealed {
    get n() {
      reads++;
      return this.open();
    }
  }
  const list = (from) => times(1000, (n) => new Counted(from + n));
  expect(unorderedEqual(list(0).reverse(), list(0))).toBe(true);
  expect(unorderedEqual(list(0), list(5000))).toBe(false);
  expect(reads).toBeLessThan(100 * 1000);
});

describe('an instance that shows nothing', () => {
  const one = new Sealed(1);

  test('equals only itself', () => {
    expect([verdict(one, one), verdict(one, new Sealed(1)), verdict(one, {})]).toEqual([true, false, false]);
    expect(explain({ one }, { one: new Sealed(1) })).toContain('equals only itself');
  });

  test.each([
    ['a field', () => new Holder(new Sealed(1))],
    ['a list in a field', () => new Holder({ list: [new Sealed(1)] })],
    ['an error', () => new Error('m', { cause: new Sealed(1) })],
    ["Effect's Option", () => Option.some(1)],
    ["Effect's Either", () => Either.left('no')],
    ["Effect's errors", () => new (Data.TaggedError('Refused'))({ n: 1 })],
  ])('is passed over inside another instance: %s', (_, make) => {
    expect(verdict(make(), make())).toBe(true);
  });

  test('is paired rightly where an object literal stands for its holder', () => {
    const others = times(30, (id) => ({ id }));
    const actual = [new Holder(one), new Holder(new Sealed(2)), ...others];
    expect(unorderedEqual(actual, [new Holder(one), { held: one }, ...others])).toBe(true);
  });
});

describe('a right test stays green', () => {
  class Dto {
    get label() {
      return this.name ?? 'none';
    }
  }
  class User extends Money {
    constructor(id, tags) {
      super(5);
      Object.assign(this, { id, tags });
    }
    get url() {
      return `/users/${this.id}`;
    }
    get firstTag() {
      return this.tags[0];
    }
  }
  class Reported extends Refusal {
    toJSON() {
      return { code: this.code, stack: this.stack };
    }
  }
  class Stateless {
    static #made = 0;
    constructor() {
      this.#count();
    }
    #count() {
      return [Stateless.#made++, 'color: #fff;'];
    }
  }

  test.each([
    ['an empty DTO against {}', new Dto(), {}],
    ['a class with only a private method and a static field', new Stateless(), new Stateless()],
    ['an object literal for the keys of an instance', new Price(1), { currency: 'EUR' }],
    ['an object literal for its getters, under partial', new Money(1), { cents: 1 }, { partial: true }],
    ['a getter that follows from an ignored key', new User(1, []), new User(2, []), { ignore: ['**.id'] }],
    ['a getter that follows from the order of a list', new User(1, ['a', 'b']), new User(1, ['b', 'a'])],
    ['a matcher in a key', new User(1, []), new User(expect.any(Number), [])],
    ['a matcher in a private field', new Price(1), new Price(satisfying((n) => n > 0))],
    ['an ignored getter', new Price(1), new Price(2), { ignore: ['**.cents'] }],
    ['a list behind a getter, in another order', new Money([1, 2]), new Money([2, 1])],
    ['errors whose toJSON gives their stacks', new Reported(1), new Reported(1)],
  ])('%s', (_, actual, expected, options) => {
    expect(verdict(actual, expected, options)).toBe(true);
  });

  test('object literals and instances for the same keys, in one list', () => {
    const others = times(30, (id) => ({ id }));
    const literal = { currency: 'EUR' };
    expect(unorderedEqual([literal, new Price(2), ...others], [...others, literal, new Price(3)])).toBe(true);
    expect(unorderedEqual([new Price(1), new Price(2), ...others], [...others, literal, new Price(1)])).toBe(true);
  });

  test('a getter that reads the clock', () => {
    const make = sealedWith({
      get n() {
        return this.open();
      },
      get age() {
        return performance.now() - this.open();
      },
    });
    expect(verdict(make(1), make(1))).toBe(true);
  });

  test('the clocks are as they were afterwards', () => {
    const clocks = () => [
      Object.getOwnPropertyDescriptor(globalThis, 'Date'),
      Object.keys(performance),
      performance.now,
      process.hrtime,
    ];
    const before = clocks();
    const make = sealedWith({
      get n() {
        return this.open();
      },
      get at() {
        return new Date();
      },
    });
    expect(verdict(make(1), make(1))).toBe(true);
    expect(clocks()).toEqual(before);
  });

  test('instances that refer to each other through getters', () => {
    const ring = (n) => {
      const links = { n };
      links.self = new Money(links);
      return links.self;
    };
    expect([verdict(ring(1), ring(1)), verdict(ring(1), ring(2))]).toEqual([true, false]);
  });

  test('a getter that would change the value is not run on it', () => {
    class Lazy {
      get items() {
        this.kept ??= [];
        return this.kept;
      }
    }
    class Ids {
      #next = 0;
      get next() {
        return this.#next++;
      }
    }
    const [lazy, ids] = [new Lazy(), new Ids()];
    expect(verdict([lazy, ids], [{}, ids])).toBe(true);
    expect([Object.keys(lazy), ids.next]).toEqual([[], 0]);
  });
});

test("a mongoose document's virtuals do not run", () => {
  let runs = 0;
  const schema = new mongoose.Schema({ _id: Number });
  schema.virtual('posts').get(() => ++runs);
  const User = new mongoose.Mongoose().model('User', schema);
  expect([verdict(new User({ _id: 1 }), new User({ _id: 1 })), runs]).toEqual([true, 0]);
});

test('as with toEqual, getters are no keys of an object literal', () => {
  expect([verdict(new Money(1), { cents: 1 }), verdict(new Money(1), {})]).toEqual([false, false]);
});

test('a failure shows the private state that differs', () => {
  expect(explain({ a: new Money(41), b: new Price(41) }, { a: new Money(42), b: new Price(42) })).toBe(
    '- a.cents: 42\n+ a.cents: 41\n- b.cents: 42\n+ b.cents: 41',
  );
  expect(explain(SHOWN.valueOf(41), SHOWN.valueOf(42))).toBe('- 42\n+ 41');
  expect(explain(new Price(times(40, Number)), new Price([]))).toContain('cents: 0 of 0 expected items matched');
});

// test/data/stored-order.json holds the order that 0.2.0 gave these values, so they must stay as they are. More may be added.

import Big from 'big.js';
import { Window } from 'happy-dom';
import { Address, Money, Refusal, Sealed } from '../../../support/instances';
import { times } from '../../../support/values';
import { LISTS, POSITIONAL } from '../zoo';

class Price extends Money {
  currency = 'EUR';
  toJSON() {
    return `${this.cents} ${this.currency}`;
  }
}
class User {
  constructor(id, roles) {
    Object.assign(this, { id, roles });
  }
  toJSON() {
    return this.id;
  }
}

const happy = new Window();
const link = (n) => Object.assign(happy.document.createElement('a'), { href: `/${9 - n}`, textContent: `${n % 3}` });
const suppressed = (n) =>
  Object.defineProperties(new Error('m'), { name: { value: 'SuppressedError' }, error: { value: n }, suppressed: {} });
const DIGITS = ['123', '321', '213', '456', '645', '129', '912', '777'].map((text) => Array.from(text, Number));

const MAKERS = {
  'objects that hold dates': (n) => ({ at: new Date(n) }),
  Sets: (n) => new Set([n, 'a']),
  Maps: (n) => new Map([['k', n]]),
  URLs: (n) => new URL(`https://example.com/${n}`),
  errors: (n) => new Error(`${n}`),
  'instances with toJSON': (n) => Object.create({ toJSON: () => n }),
  'value objects in Sets': (n) => new Set([Big(DIGITS[n].join(''))]),
  entities: (n) => new User(n % 2, DIGITS[n]),
  'entities in Sets': (n) => new Set([new User(1, DIGITS[n])]),
  'private state behind getters': (n) => new Money(n),
  'private state beside a field': (n) => ({ amount: new Money(n), rank: new Set([n % 3]) }),
  'private state behind toJSON': (n) => new Price(n),
  'private state that is never shown': (n) => new Sealed(n),
  'errors with private state': (n) => new Refusal(n),
  'suppressed errors': suppressed,
  'lists behind toString': (n) => new Set([new Address([n % 3, 5, 7 + n])]),
  "happy-dom's elements": link,
  "happy-dom's Headers": (n) => new happy.Headers({ accept: `${n}` }),
  'values that differ only far down': (n) => new Set([[[[[[[[n, 'a']]]]]]]]),
  'values that differ only under a symbol': (n) => ({ [Symbol.for('k')]: n }),
};

export const SAMPLES = {
  primitives: [2, 10, -0, 0, 'b', 'B', '10', true, null, undefined, 1n, Number.NaN],
  objects: [{ n: 2 }, { n: 10 }, { n: '2' }, { m: 1 }, [2, 1], [1, 2], [10], {}, [], 5],
  'other built-ins': [/a/, /b/, Object(1), Buffer.from([2]), Buffer.from([10]), new Headers({ a: '1' }), new Date(1)],
  ...Object.fromEntries(Object.entries(MAKERS).map(([kind, make]) => [kind, times(6, make)])),
  // The Set keeps `causesOf` from going by the keys, and leaves the order to the hash. The others have internals that vary.
  ...Object.fromEntries(
    Object.entries({ ...POSITIONAL, ...LISTS })
      .filter(([kind]) => !/mongoose|MobX (?:store|object)|Vue ref|dayjs|Luxon/.test(kind))
      .map(([kind, make]) => [kind, DIGITS.map((digits) => new Set([make(digits)]))]),
  ),
};

/** Where each value came from, once a build of the package has sorted them: as given, and reversed. */
export function ordersOf({ causesOf, inStableOrder }, values) {
  const rows = values.map((value, place) => ({ field: 'a', message: 'm', value, place }));
  // A function's result does not take part in the order, and the name is the same for all.
  const marked = values.map((value, place) => ({ value, where: () => place }));
  const bothWays = (list, sort) => `${sort(list)} ${sort(list.toReversed())}`;
  return {
    causesOf: bothWays(rows, (list) => causesOf(list).map(({ raw }) => raw.place)),
    inStableOrder: bothWays(marked, (list) => inStableOrder(list).map(({ where }) => where())),
  };
}

// A workload makes fresh inputs of a given size, and returns the work to time. The work must return true.

import * as chai from 'chai';
import deepEqualInAnyOrder from 'deep-equal-in-any-order';
import { expect } from 'expect';
import fastDeepEqual from 'fast-deep-equal';
import jestExtended from 'jest-extended';
import {
  assertUnorderedEqual,
  containsAll,
  containsCause,
  containsNone,
  hasExactCauses,
  MismatchError,
  satisfying,
  unorderedEqual,
} from 'orderless';
import { matchers } from 'orderless/matchers';
import { Money } from '../support/instances';
import { nest, times } from '../support/values';
import { cause, cell, fresh, nested, shuffled } from './data';
import { orderWorkloads } from './order-workloads';

chai.use(deepEqualInAnyOrder);
expect.extend({ ...matchers, toIncludeSameMembers: jestExtended.toIncludeSameMembers });

const same = (item) => item;
const passes = (assertion) => (actual, expected) => {
  assertion(actual, expected);
  return true;
};

function failsWithMessage(actual, expected, text = 'items matched') {
  try {
    assertUnorderedEqual(actual, expected);
  } catch (error) {
    return error instanceof MismatchError && error.message.includes(text);
  }
  return false;
}

function sortThenCompare(actual, expected) {
  const byField = (a, b) => (a.field < b.field ? -1 : 1);
  return fastDeepEqual([...actual].sort(byField), [...expected].sort(byField));
}

function workload(make, compare, { received = same, wanted = same, order = shuffled } = {}) {
  return (size) => {
    const items = times(size, make);
    const actual = fresh(order(items.map(received)));
    const expected = fresh(items).map(wanted);
    return () => compare(actual, expected);
  };
}

const withOptions = (options) => (actual, expected) => unorderedEqual(actual, expected, options);
const twoFields = ({ reason, field }) => ({ reason, field });
const withTester = (options) => (actual, expected) =>
  matchers.toEqualUnordered.call({ customTesters: [() => undefined] }, actual, expected, options).pass;
const nineDown = (leaf) => nest(9, leaf, (inner) => ({ inner }));
const isText = satisfying((value) => typeof value === 'string');

const body = (encode) => (size) => {
  const response = { status: 422, headers: {}, body: encode(JSON.stringify({ errors: times(size, cause) })) };
  return () => containsCause(response, cause(7).field);
};

/** Rows that link back to their parent, with matchers for their ids and one wrong row among them. */
const linkedRows = (compare) => (size) => {
  function rowsOf(idOf, wrong) {
    const parent = { name: 'order' };
    parent.rows = times(size, (i) => ({ id: idOf(i), qty: i === wrong ? 99 : i % 5, parent }));
    return parent.rows;
  }
  const [actual, expected] = [rowsOf(same, 7).reverse(), rowsOf(() => expect.any(Number))];
  return () => compare(actual, expected);
};

/** Rows as a database driver gives them, with two timestamps that `toTime` makes. */
const stamped = (compare, toTime) => (size) => {
  const rows = times(size, (i) => ({
    id: i,
    name: `user-${i}`,
    state: 'active',
    createdAt: 1.7e12 + i * 1000,
    updatedAt: 1.7e12 + i * 2000,
  }));
  const revived = (list) =>
    fresh(list).map((row) => ({ ...row, createdAt: toTime(row.createdAt), updatedAt: toTime(row.updatedAt) }));
  const [actual, expected] = [revived(shuffled(rows)), revived(rows)];
  return () => compare(actual, expected);
};
const toDate = (time) => new Date(time);
const sortByIdThenCompare = (actual, expected) =>
  fastDeepEqual(...[actual, expected].map((rows) => rows.toSorted((a, b) => a.id - b.id)));

/** Looks for as many rows as the list has: all of which are there, or none. */
const search = (check, make) => (size) => {
  const from = check === containsAll ? 0 : size;
  const [list, items] = fresh([shuffled(times(size, make)), times(size, (i) => make(from + i))]);
  return () => check(list, items);
};

export const workloads = {
  'containsNone, flat rows': search(containsNone, cause),
  'containsAll, flat rows': search(containsAll, cause),
  'containsNone, nested rows': search(containsNone, nested),
  'containsAll, nested rows': search(containsAll, nested),
  'rows with numbers': stamped(unorderedEqual, same),
  'rows with dates': stamped(unorderedEqual, toDate),
  'rows with dates, sort by id': stamped(sortByIdThenCompare, toDate),
  'rows with dates, jest-extended': stamped(
    passes((actual, expected) => expect(actual).toIncludeSameMembers(expected)),
    toDate,
  ),
  ...orderWorkloads,
  floor: workload(cause, fastDeepEqual, { order: same }),
  'floor, no distinguishing field': workload(cell, fastDeepEqual, { order: same }),
  'sort by id': workload(cause, sortThenCompare),
  'jest-extended': workload(
    cause,
    passes((actual, expected) => expect(actual).toIncludeSameMembers(expected)),
  ),
  'deep-equal-in-any-order': workload(
    cause,
    passes((actual, expected) => chai.expect(actual).to.deep.equalInAnyOrder(expected)),
  ),
  'flat rows': workload(cause, unorderedEqual),
  matcher: workload(
    cause,
    passes((actual, expected) => expect(actual).toEqualUnordered(expected)),
  ),
  'no distinguishing field': workload(cell, unorderedEqual),
  partial: workload(cause, withOptions({ partial: true }), { wanted: twoFields }),
  objectContaining: workload(cause, unorderedEqual, { wanted: (item) => expect.objectContaining(twoFields(item)) }),
  'one changed': workload(cause, failsWithMessage, {
    received: (item, i) => (i === 512 ? { ...item, reason: 'Other' } : item),
  }),
  numbers: workload((i) => i * 1.5, unorderedEqual),
  strings: workload((i) => cause(i).field, unorderedEqual),
  'nested rows': workload(nested, unorderedEqual, {
    received: ({ id, tags, ports }) => ({ id, tags: shuffled(tags), ports: shuffled(ports) }),
  }),
  'many duplicates': workload((i) => cause(i % 10), unorderedEqual),
  ignore: workload((i) => ({ ...cause(i), uid: i }), withOptions({ ignore: ['uid'] }), {
    received: (item) => ({ ...item, uid: -item.uid }),
  }),
  'id and expect.any': workload(cause, unorderedEqual, {
    wanted: (item) => ({ ...item, message: expect.any(String) }),
  }),
  'partial, no distinguishing field': workload(cell, withOptions({ partial: true }), {
    received: (item) => ({ ...item, up: true }),
  }),
  hasExactCauses: workload(cause, hasExactCauses, { wanted: twoFields }),
  'every item differs': workload(cause, failsWithMessage, { received: (item) => ({ ...item, reason: 'Other' }) }),
  'partial, with a tester': workload((i) => ({ meta: { name: `n${i}`, uid: i } }), withTester({ partial: true }), {
    wanted: ({ meta }) => ({ meta: { name: meta.name } }),
  }),
  'expect.any, with a tester': workload(cell, withTester(), {
    received: (item, i) => ({ ...item, uid: i }),
    wanted: (item) => ({ ...item, uid: expect.any(Number) }),
  }),
  'identical expect.any rows': workload((i) => ({ state: 'ok', uid: `u${i}` }), unorderedEqual, {
    wanted: () => ({ state: 'ok', uid: expect.any(String) }),
  }),
  'one shared satisfying, one bad row': workload(
    (i) => ({ state: 'ok', uid: i === 512 ? i : `u${i}` }),
    failsWithMessage,
    {
      wanted: () => ({ state: 'ok', uid: isText }),
    },
  ),
  'pairs with expect.any': workload((i) => [`k${i}`, i], unorderedEqual, {
    wanted: ([key]) => [key, expect.any(Number)],
  }),
  'id nine levels down': workload((id) => nineDown({ id, at: 1 }), unorderedEqual, {
    wanted: (_, id) => nineDown({ id, at: expect.any(Number) }),
  }),
  'linked rows, decided': linkedRows((actual, expected) => !unorderedEqual(actual, expected)),
  'linked rows, explained': linkedRows((actual, expected) => failsWithMessage(actual, expected, 'qty: 99')),
  'private state': (size) => {
    const [actual, expected] = [shuffled(times(size, same)), times(size, same)].map((all) =>
      all.map((n) => new Money(n)),
    );
    return () => unorderedEqual(actual, expected);
  },
  'a body as text': body(same),
  'a body as bytes': body((text) => Buffer.from(text)),
};

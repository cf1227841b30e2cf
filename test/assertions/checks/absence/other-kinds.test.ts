import Big from 'big.js';
import { ObjectId } from 'bson';
import { expect, test } from 'vitest';
import { matchers } from '../../../../src/assertions/adapters/matchers';
import { containsNone } from '../../../../src/assertions/index';
import { misuse } from '../../../support/outcomes';

expect.extend(matchers);

const HEX = '507f1f77bcf86cd799439011';
const OTHER_HEX = '507f1f77bcf86cd799439012';
const rows = [{ id: 1, name: 'a' }];

class User {
  id = 1;
  name = 'a';
  toJSON() {
    return this.id;
  }
}

test.each([
  ['an id that no row has', rows, [2]],
  ['a text beside strings', [1, 'a'], ['1']],
  ['another text', ['1', '2'], [3]],
  ['an id beside numbers', [...rows, 5], [1]],
  ['what many ids are by chance', [{ id: 0 }, { id: '' }, { id: null }, { id: true }], [null, undefined, 0, '', true]],
  ['the same, the other way round', [0, '', false], [{ id: 0 }, { id: '' }, { id: false }]],
  ['the text of a boolean or of null', [true, null], ['true', 'null']],
  ['a row beside an entity with its id', [new User()], [{ id: 1, name: 'b' }]],
  ['an ObjectId among others', [new ObjectId(HEX)], [new ObjectId(OTHER_HEX)]],
  ['a list beside its text', ['1,2'], [[1, 2]]],
  ['a matcher', rows, [expect.any(Number)]],
])('%s is absent', (_, list, items) => {
  expect(list).toContainNone(items);
  expect(list).not.toContainAll(items);
});

test.each([
  ['a number among its texts', ['1', '2'], [1]],
  ['a text among numbers', [1, 2, null], ['2']],
  ['a number among bigints', [1n], [1]],
  ['a text among ObjectIds', [new ObjectId(HEX)], [HEX]],
  ['a date among its JSON', [new Date(5).toJSON()], [new Date(5)]],
  ['a number among decimals', [new Big('1.5')], [1.5]],
  ['an id among rows', rows, [1]],
  ['an ObjectId among documents', [{ _id: new ObjectId(HEX) }], [new ObjectId(HEX)]],
  ['its text among documents', [{ _id: new ObjectId(HEX) }], [HEX]],
  ['a row among ids', [1, 2], rows],
])('%s is refused, unless partial is false', (_, list, items) => {
  const advice = 'Write it as the list holds it';
  expect(misuse(() => containsNone(list, items))).toContain(advice);
  expect(misuse(() => containsNone(list, items, { partial: true }))).toContain(advice);
  expect(misuse(() => expect(list).not.toContainAll(items))).toContain(advice);
  expect(containsNone(list, items, { partial: false })).toBe(true);
});

test('the refusal names the value', () => {
  expect(misuse(() => containsNone(['2', '1'], [3, 2, 1]))).toContain('of the same kind as 1,');
});

test('the refusal shows no credential of the item that has the value as its id', () => {
  const token = 'Bearer s3cret-token';
  expect(misuse(() => containsNone([{ id: token, headers: { authorization: token } }], [token]))).not.toContain(
    's3cret',
  );
});

import { expect, test } from 'vitest';
import { arrange } from '../../src/reorder/order';

function ordersOf(count, name = 'query') {
  const given = Array.from({ length: count }, (_, at) => at + 1);
  return Array.from({ length: 3000 }, (_, seed) =>
    arrange([...given], { seed: `${seed}`, isUnbiased: true }, name).join(''),
  );
}

test.each([
  [3, '123', '321', 4],
  [4, '1234', '4321', 22],
  [5, '12345', '54321', 118],
])('under seeds, %i rows come in every order but %s and %s', (count, given, reversed, others) => {
  const orders = new Set(ordersOf(count));
  expect([orders.has(given), orders.has(reversed), orders.size]).toEqual([false, false, others]);
});

test("two rows come either way, by the seed and by the query's id", () => {
  const [one, other] = [ordersOf(2), ordersOf(2, 'other')];
  expect(one.filter((order) => order === '12').length / 3000).toBeCloseTo(0.5, 1);
  expect(one.filter((order, at) => order === other[at]).length / 3000).toBeCloseTo(0.5, 1);
});

test('a run of ties is shuffled by itself', () => {
  for (let seed = 0; seed < 50; seed++) {
    expect(arrange([...'a123z'], { seed: `${seed}`, isUnbiased: true }, '', 1, 4).join('')).toMatch(
      /^a(?:132|213|231|312)z$/,
    );
  }
});

// If this fails, the change reorders snapshots that users have stored.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as orderless from '../../../../src/assertions/index';
import recorded from '../../../data/stored-order.json';
import { ROOT } from '../../../support/project';
import { ordersOf, SAMPLES } from './samples';

test.each(Object.entries(recorded))('%s have the order that 0.2.0 gave them', (kind, orders) => {
  expect(ordersOf(orderless, SAMPLES[kind])).toEqual(orders);
});

test('the stored order takes nothing from equality', () => {
  const folder = `${ROOT}src/assertions/values/stored-order/`;
  const imported = readdirSync(folder).flatMap(
    (file) => readFileSync(folder + file, 'utf8').match(/'\.\.\/.*'/g) ?? [],
  );
  expect([...new Set(imported)].sort()).toEqual([
    "'../../../shared/kinds'",
    "'../../../shared/text'",
    "'../../drain'",
    "'../../try-out'",
    "'../hash'",
    "'../properties'",
  ]);
});

import { expect, test } from 'vitest';
import { causesOf, hasExactCauses } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';
import { nest, times } from '../../support/values';
import { failure } from './hand-rolled';

const at = (field) => ({ field, message: 'is needed' });

test('too many nested errors are a misuse, not a success', () => {
  const error = nest(40, 'x', (inner) => new AggregateError([inner, inner]));
  expect(misuse(() => hasExactCauses(error, []))).toContain('limit of 20,000 times');
});

test('data that many errors share does not count towards that limit', () => {
  const context = { user: { id: 1 } };
  expect(causesOf(new AggregateError(times(25_000, () => failure('m', { context }))))).toHaveLength(25_000);
});

test('20,000 different wildcards are answered by index, and as many RegExps are refused before any is tried', () => {
  const causes = times(20_000, (n) => at(`items[${n}].qty`));
  expect(
    hasExactCauses(
      causes,
      times(20_000, (n) => (n % 2 ? `items[${n}].*` : `**[${n}].qty`)),
    ),
  ).toBe(true);
  expect(
    misuse(() =>
      hasExactCauses(
        causes,
        times(20_000, (n) => new RegExp(`\\[${n}]`)),
      ),
    ),
  ).toContain('These RegExps and wildcards');
});

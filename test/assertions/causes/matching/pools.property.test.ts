import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldPathMatch, hasExactCauses } from '../../../../src/assertions/index';
import { everyHasCounterpart } from '../../../support/reference';

test('indexing expectations by their text gives the verdict of trying every pair', () => {
  const causes = fc.record({
    field: fc.constantFrom('a', 'a.b', 'b', 'a.0'),
    code: fc.constantFrom('x', 'y', '/x/'),
    message: fc.constantFrom('m', 'n'),
  });
  const loosenings = fc.record({
    field: fc.constantFrom('', '', '**', 'a.*', /a/),
    code: fc.constantFrom('', undefined, /x/),
    message: fc.constantFrom('', undefined, expect.stringMatching(/m/)),
  });
  const agrees = (text, wanted) =>
    typeof wanted === 'string' ? text === wanted : (wanted.test?.(text) ?? wanted.asymmetricMatch(text));
  const fits = (one, { field, ...rest }) =>
    fieldPathMatch(one.field, field) && Object.entries(rest).every(([key, wanted]) => agrees(one[key], wanted));
  const seen = new Set();
  const property = fc.property(fc.array(fc.tuple(causes, loosenings), { minLength: 1, maxLength: 30 }), (pairs) => {
    const actual = pairs.map(([one]) => one).reverse();
    const expected = pairs.map(([one, loose]) =>
      Object.fromEntries(
        Object.entries(loose).flatMap(([key, wanted]) => (wanted === undefined ? [] : [[key, wanted || one[key]]])),
      ),
    );
    const verdict = everyHasCounterpart(actual, expected, fits);
    seen.add(verdict);
    expect(hasExactCauses(actual, expected)).toBe(verdict);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(seen.size).toBe(2);
});

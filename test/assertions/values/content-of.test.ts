// Moving from `toEqual` never weakens a test, and never fails a right one. docs/equality.md lists the same exceptions.
import { expect as jestExpect } from 'expect';
import Immutable from 'immutable';
import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { containsAll, containsNone, unorderedEqual } from '../../../src/assertions/index';
import { chooser, random, shuffle } from '../../support/random';
import { times } from '../../support/values';
import { LISTS, POSITIONAL, REBUILT } from './zoo';

const ZOO = { ...POSITIONAL, ...LISTS };

function accepts(runnerExpect, actual, expected) {
  // `.not` fails with a short message, where a failing `toEqual` would draw a diff of the library's internals.
  try {
    runnerExpect(actual).not.toEqual(expected);
    return false;
  } catch {
    return true;
  }
}

/** What both runners' `toEqual` say, or `undefined` where they disagree. */
function runnersVerdict(actual, expected) {
  const verdict = accepts(jestExpect, actual, expected);
  return verdict === accepts(expect, actual, expected) ? verdict : undefined;
}

/** Three different digits, then the same, the same in another order, or one changed. */
function seededDigits(seed) {
  const next = random(seed);
  const [spare, ...digits] = shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9], next).slice(0, 4);
  const [a, b, c] = digits;
  const relation = ['same', 'permuted', 'changed'][seed % 3];
  const other = {
    same: [a, b, c],
    permuted: chooser(next)([
      [b, a, c],
      [c, a, b],
      [a, c, b],
    ]),
    changed: digits.with(seed % 2 ? 0 : 2, spare),
  }[relation];
  return { digits, other, relation };
}

/** Our verdict on a pair: alone, in a field, and among enough rows to be hashed. Every form must give the same. */
function ourVerdict(actual, expected) {
  const among = (value) => [...times(32, (n) => ({ value: n })), { value }];
  const verdicts = [
    unorderedEqual([actual], [expected]),
    unorderedEqual({ value: actual }, { value: expected }),
    unorderedEqual(among(actual).reverse(), among(expected)),
    containsAll(among(actual), [{ value: expected }]),
    !containsNone(among(actual), [{ value: expected }]),
  ];
  expect(new Set(verdicts).size).toBe(1);
  return verdicts[0];
}

/** Both runners take all of these for equal, whatever they hold. We tell them apart. */
const SEEN_ONLY_BY_US = ['private state with toJSON', 'private state behind a getter', 'private state behind toString'];

describe.each(Object.entries(ZOO))('%s', (name, make) => {
  const isEqualWhen = (relation) => relation === 'same' || (relation === 'permuted' && name in LISTS);

  test('a pair gets the verdict of toEqual, unless only visible order differs', () => {
    for (const { digits, other, relation } of times(6, seededDigits)) {
      const ours = ourVerdict(make(digits), make(other));
      expect(ours, `${digits} and ${other}`).toBe(isEqualWhen(relation));
      const isExcepted =
        (relation === 'permuted' && name in LISTS) || (relation !== 'same' && SEEN_ONLY_BY_US.includes(name));
      if (!isExcepted) expect([ours, undefined]).toContain(runnersVerdict(make(digits), make(other)));
    }
  });

  test('a long list of them is paired by content', () => {
    const cases = times(10, (seed) => seededDigits(seed + 100));
    const actual = shuffle(cases, random(1)).map(({ digits }) => make(digits));
    for (const [at, { other, relation }] of cases.slice(0, 3).entries()) {
      const expected = cases.map(({ digits }) => make(digits)).with(at, make(other));
      expect(unorderedEqual(actual, expected), relation).toBe(isEqualWhen(relation));
      expect(unorderedEqual(actual, expected, { strict: true }), relation).toBe(isEqualWhen(relation));
    }
  });
});

test.each(Object.entries(REBUILT))('%s is equal however it was built', (_, make) => {
  expect(runnersVerdict(...make())).not.toBe(false);
  expect(ourVerdict(...make())).toBe(true);
});

test('a value of one kind gets the verdict of toEqual against every other kind', () => {
  const values = Object.entries({
    ...ZOO,
    array: (d) => d,
    Set: (d) => new Set(d),
    object: ([k0, k1, k2]) => ({ k0, k1, k2 }),
  });
  const [received, wanted] = times(2, () => values.map(([name, make]) => [name, make([1, 2, 3])]));
  const greener = received.flatMap(([name, actual]) =>
    wanted
      .filter(([, expected]) => unorderedEqual([actual], [expected]) && runnersVerdict(actual, expected) === false)
      .map(([other]) => `${name} and ${other}`),
  );
  // The class is ignored.
  const forms = ['FormData', "jsdom's FormData", "happy-dom's FormData"];
  expect(greener).toEqual(
    forms.flatMap((name) => forms.filter((other) => other !== name).map((other) => `${name} and ${other}`)),
  );
});

const paragraph = (...texts) => {
  const node = JSDOM.fragment('<p></p>').firstChild;
  node.append(...texts);
  return node;
};

test.each([
  ['a lazy Seq goes by what it holds', ...[1, 1].map((n) => Immutable.Seq([n]).map((item) => item))],
  ['the class is ignored, that of a Set too', new (class extends Set {})([1]), new Set([1])],
  ['at the top, any iterable may be received for an array', new Set([1]), [1]],
  ["a received array's other properties count only if the expected one has any", 'a'.match(/a/), ['a']],
  ["a typed array's other properties never count", Object.assign(Int8Array.of(1), { a: 1 }), Int8Array.of(1)],
  ['DOM nodes go by their markup, however their text is split', paragraph('a', 'b'), paragraph('ab')],
])('we accept what toEqual rejects: %s', (_, actual, expected) => {
  expect([runnersVerdict(actual, expected), unorderedEqual(actual, expected)]).toEqual([false, true]);
});

test.each([
  ['toJSON shows private state', ...[[1], [2]].map(POSITIONAL['private state with toJSON'])],
  ['the bytes of an ArrayBuffer count', Uint8Array.of(1).buffer, Uint8Array.of(2).buffer],
  ['what shows no content goes by identity', new Blob(['a']), new Blob(['a'])],
  ["a received error's cause counts", new Error('a', { cause: 1 }), new Error('a')],
  ['a property added to a date counts', Object.assign(new Date(1), { a: 1 }), new Date(1)],
  ['a matcher works only in what is expected', [expect.any(Number)], [1]],
])('we reject what toEqual accepts: %s', (_, actual, expected) => {
  expect([runnersVerdict(actual, expected), unorderedEqual(actual, expected)]).toEqual([true, false]);
});

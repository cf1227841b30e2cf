import fc from 'fast-check';
import { expect, test } from 'vitest';
import { causesOf, UsageError } from '../../../../src/assertions/index';
import { BAD, VALIDATORS } from '../validators';

const KEYS =
  `errors issues error details causes violations detail message path field code type reason kind status statusCode body
  data response name inner children constraints property instancePath keyword params schemaPath context branch msg loc source
  pointer received expected keys unionErrors nestedErrors fields fieldViolations defaultMessage schema success value cause`.split(
    /\s+/,
  );
const WORDS = [
  'Status',
  'ZodError',
  'ValidationError',
  'unrecognized_keys',
  'invalid_union',
  'intersection',
  'schema',
  'field',
  'union',
  'anyOf',
  '/a',
  'a[',
  '[]',
  200,
  422,
  null,
  undefined,
  true,
  1n,
  Symbol('s'),
];

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...WORDS),
    fc.array(tie('shape'), { maxLength: 2 }),
    tie('record'),
    tie('record').map((fields) => Object.assign(new Error('x'), fields)),
  ),
  record: fc.dictionary(fc.constantFrom(...KEYS), tie('shape'), { maxKeys: 7 }),
}));

/** Causes of the promised shape, or a UsageError of our own making and not one that wraps a reader's crash. */
function readsOrRefuses(value) {
  try {
    const causes = causesOf(value);
    const isSound = ({ field, path, message }) =>
      (field === undefined) === (path === undefined) && ['string', 'undefined'].includes(typeof message);
    return causes.every(isSound) ? 'read' : 'unsound';
  } catch (error) {
    return error instanceof UsageError && error.cause === undefined ? 'refused' : (error.cause ?? error).stack;
  }
}

test('any value gives causes or a UsageError, and nothing else', () => {
  const seen = new Set();
  const property = fc.property(shape, (value) => {
    seen.add(readsOrRefuses(value));
  });
  fc.assert(property, { seed: 1, numRuns: 2500 });
  expect(seen).toEqual(new Set(['read', 'refused']));
});

test("so does any validator's answer with one part of it replaced", async () => {
  const answers = await Promise.all(VALIDATORS.map(({ forms }) => forms(BAD)));
  const bodies = answers.flatMap((forms) =>
    Object.keys(forms)
      .filter((form) => form.endsWith('JSON'))
      .map((form) => forms[form]),
  );
  const seen = new Set();
  const property = fc.property(fc.constantFrom(...bodies), fc.nat(), shape, (body, choice, replacement) => {
    const places = [];
    const copy = JSON.parse(JSON.stringify(body), function (key, value) {
      places.push([this, key]);
      return value;
    });
    const [owner, key] = places[choice % places.length];
    owner[key] = replacement;
    seen.add(readsOrRefuses(copy));
  });
  fc.assert(property, { seed: 1, numRuns: 2500 });
  expect(seen).toEqual(new Set(['read', 'refused']));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldPathMatch, UsageError } from '../../../src/assertions/index';
import { parsePath } from '../../../src/assertions/paths/parse-path';
import { printPath } from '../../../src/assertions/paths/print-path';

const text = fc.oneof(
  fc.string({
    unit: fc.constantFrom(...'ab01.[]"\'*/\\~$#% \n', '<nil>', '**', 'Symbol(', ')', '\ud800'),
    maxLength: 8,
  }),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const paths = fc.array(fc.oneof(text, fc.nat(11), fc.double(), text.map(Symbol)), { maxLength: 4 });
const SETTINGS = { seed: 1, numRuns: 10_000 };
const spelled = (path) => path.map((step) => (typeof step === 'symbol' ? [step.description] : String(step)));

test('a printed path reads back as itself, and as a pattern matches no other path', () => {
  const property = fc.property(paths, paths, (path, other) => {
    const printed = printPath(parsePath(path));
    expect(spelled(parsePath(printed))).toEqual(spelled(path));
    expect(fieldPathMatch(path, printed)).toBe(true);
    expect(fieldPathMatch(other, printed)).toBe(JSON.stringify(spelled(other)) === JSON.stringify(spelled(path)));
  });
  fc.assert(property, SETTINGS);
});

test('no string throws as a path, and none throws anything but a UsageError as a pattern', () => {
  const property = fc.property(text, (given) => {
    expect(fieldPathMatch(given, '**')).toBe(true);
    try {
      expect(fieldPathMatch(given, given)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
    }
  });
  fc.assert(property, SETTINGS);
});

test('wildcards match as the same pattern would as a RegExp', () => {
  const letters = (...choices) => fc.array(fc.constantFrom(...choices), { maxLength: 6 });
  const property = fc.property(letters('a', 'b'), letters('a', 'b', '*', '**'), (path, steps) => {
    const regExp = new RegExp(`^${steps.map((step) => ({ '*': '.', '**': '.*' })[step] ?? step).join('')}$`);
    expect(fieldPathMatch(path, steps.join('.'))).toBe(regExp.test(path.join('')));
  });
  fc.assert(property, SETTINGS);
});

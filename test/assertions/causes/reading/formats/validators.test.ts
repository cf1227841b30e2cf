import { describe, expect, test } from 'vitest';
import { assertContainsCause, causesOf, containsCause, hasExactCauses } from '../../../../../src/assertions/index';
import { mismatch, misuse } from '../../../../support/outcomes';
import { BAD, GOOD, VALIDATORS } from '../../validators';

const answers = await Promise.all(
  VALIDATORS.map(async (validator) => ({
    ...validator,
    failures: await validator.forms(BAD),
    successes: await validator.forms(GOOD),
  })),
);

describe.each(answers)('$name', ({ format, code, fields = ['items[1].qty', 'name'], failures, successes }) => {
  describe.each(Object.entries(failures))('as %s', (_, error) => {
    test('gives each fault at its full path, however often it is asked', () => {
      expect(causesOf(error).map((cause) => cause.field)).toEqual(fields);
      expect(hasExactCauses(error, fields.toReversed())).toBe(true);
      expect(containsCause(error, 'items[0].qty')).toBe(false);
    });

    test("gives the library's own code and message", () => {
      const [cause] = causesOf(error);
      expect(cause).toMatchObject({ path: ['items', 1, 'qty'], code, message: expect.stringMatching(/\w/) });
      if (code === undefined) expect(misuse(() => containsCause(error, { code: 'x' }))).toContain('have no code');
      else expect(containsCause(error, { field: '**.qty', code })).toBe(true);
    });
  });

  test('is named in a failure', () => {
    expect(mismatch(() => assertContainsCause(Object.values(failures)[0], 'other'))).toContain(
      `(${format}) from error`,
    );
  });

  test.each(Object.entries(successes))('has no causes on success, as %s', (_, success) => {
    expect(causesOf(success)).toEqual([]);
  });
});

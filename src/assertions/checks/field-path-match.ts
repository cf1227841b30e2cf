import { wrongKind } from '../../shared/errors';
import { describeKind } from '../../shared/kinds';
import { matchPath } from '../paths/match-path';
import { parsePath } from '../paths/parse-path';
import { parsePattern } from '../paths/parse-pattern';
import type { Path, Pattern } from '../paths/segment';
import { rejectPromise } from '../received';
import { describeDivergence, showPath } from '../report/paths';
import { defineCheck, type Unchecked } from './forms/define';

const check = defineCheck({
  name: 'fieldPathMatch',
  matchers: ['toMatchFieldPath', 'fieldPathMatch'],
  parameters: ['pattern'],
  run(_runner, path: Path, pattern: Pattern) {
    const steps = parsePattern(pattern);
    rejectPromise(path);
    const segments = parsePath(path);
    if (segments === undefined) {
      throw wrongKind(
        `The received path must be a string, or an array of keys and indexes. It is ${describeKind(path)}.`,
      );
    }
    const pass = matchPath(segments, steps);
    return {
      pass,
      explain(page) {
        page.line(`The path ${pass ? 'fits the pattern' : describeDivergence(segments, steps)}.`);
        page.gap();
        page.line(`Pattern: ${page.style.expected(showPath(steps))}`);
        page.line(`Path:    ${page.style.received(showPath(segments))}`);
      },
    };
  },
});

/**
 * Whether a path, in any notation, fits a pattern as a whole. `*` is one segment and `**` any number.
 *
 * @example
 * fieldPathMatch('/items/1/qty', 'items[*].qty');
 */
export const fieldPathMatch = check.boolean;

/**
 * Throws a `MismatchError` unless a path, in any notation, fits a pattern as a whole. `*` is one segment and `**` any number.
 *
 * @example
 * assertFieldPathMatch('/items/1/qty', 'items[*].qty');
 */
export const assertFieldPathMatch = check.assert;

export const fieldPathMatchMatchers = check.matchers;

export interface FieldPathMatchMatcher<R> {
  /**
   * Passes if a path, in any notation, fits a pattern as a whole. `*` is one segment and `**` any number.
   *
   * @example
   * expect('/items/1/qty').toMatchFieldPath('items[*].qty');
   */
  toMatchFieldPath(pattern: Pattern): R;
}

export interface FieldPathMatchAsymmetric {
  /**
   * Stands for any path that fits the pattern.
   *
   * @example
   * expect(issue).toMatchObject({ path: expect.fieldPathMatch('items[*].qty') });
   */
  fieldPathMatch(pattern: Pattern): Unchecked;
}

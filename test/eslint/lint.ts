import parser from '@typescript-eslint/parser';
import { Linter, RuleTester } from 'eslint';
import { RuleTester as RuleTester9 } from 'eslint9';
import { describe, it } from 'vitest';
import plugin from '../../src/eslint/index';

const linter = new Linter();
const isJavaScript = (one) => !linter.verify(one.code ?? one, {}).some(({ fatal }) => fatal);

/**
 * Runs each case under both versions of ESLint, and under both parsers unless it is TypeScript. `groups` has a
 * sentence about behaviour for each list of cases.
 */
export function testRule(name, groups) {
  for (const [sentence, cases] of Object.entries(groups)) {
    const plain = cases.filter(isJavaScript);
    const typed = cases.filter((one) => !plain.includes(one));
    const runs = [
      ["ESLint 10's own parser", RuleTester, {}, plain],
      ['ESLint 10 with TypeScript', RuleTester, { parser }, typed],
      ['ESLint 9 with TypeScript', RuleTester9, { parser }, cases],
    ];
    for (const [title, Tester, languageOptions, some] of runs.filter((run) => run[3].length > 0)) {
      Object.assign(Tester, { describe, it });
      new Tester({ languageOptions }).run(`${title}: ${sentence}`, plugin.rules[name], {
        valid: some.filter((one) => typeof one === 'string'),
        invalid: some.filter((one) => typeof one !== 'string'),
      });
    }
  }
}

export const fixes = (messageId) => (code, output) => ({ code, output, errors: [{ messageId }] });

/** A case with one report for each output, where `null` is a report that offers nothing. */
export const suggests =
  (messageId, suggestionId) =>
  (code, ...outputs) => ({
    code,
    errors: outputs.map((output) => ({ messageId, suggestions: output ? [{ messageId: suggestionId, output }] : [] })),
  });

export function lint(code, settings = {}) {
  return linter.verify(code, [plugin.configs.recommended, { settings }], 'test/unit/a.test.js');
}

export function applyFixes(code) {
  return linter.verifyAndFix(code, plugin.configs.recommended).output;
}

/** Takes the first suggestion, again and again, until none is left. */
export function applySuggestions(code) {
  const edit = lint(code).find(({ suggestions }) => suggestions?.length > 0)?.suggestions[0].fix;
  return edit ? applySuggestions(code.slice(0, edit.range[0]) + edit.text + code.slice(edit.range[1])) : code;
}

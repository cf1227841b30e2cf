import parser from '@typescript-eslint/parser';
import { Linter, RuleTester } from 'eslint';
import { RuleTester as RuleTester9 } from 'eslint9';
import { describe, it } from 'vitest';
import plugin from '../../src/eslint/index';

const TESTERS = [
  ['ESLint 10 with TypeScript', RuleTester, { parser }],
  ['ESLint 9 with TypeScript', RuleTester9, { parser }],
  ["ESLint 10's own parser", RuleTester, {}],
];

function isJavaScript(code) {
  return !new Linter().verify(code, {}).some(({ fatal }) => fatal);
}

/** Runs the cases under each version and parser. `groups` has a sentence about behaviour for each list of cases. */
export function testRule(name, groups) {
  describe.each(TESTERS)('%s', (_, Tester, languageOptions) => {
    Object.assign(Tester, { describe, it });
    for (const [sentence, all] of Object.entries(groups)) {
      const cases = all.filter((one) => languageOptions.parser || isJavaScript(one.code ?? one));
      if (cases.length === 0) continue;
      new Tester({ languageOptions }).run(sentence, plugin.rules[name], {
        valid: cases.filter((one) => typeof one === 'string'),
        invalid: cases.filter((one) => typeof one !== 'string'),
      });
    }
  });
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
  return new Linter().verify(code, [plugin.configs.recommended, { settings }], 'test/unit/a.test.js');
}

export function applyFixes(code) {
  return new Linter().verifyAndFix(code, plugin.configs.recommended).output;
}

/** Takes the first suggestion, again and again, until none is left. */
export function applySuggestions(code) {
  const edit = lint(code).find(({ suggestions }) => suggestions?.length > 0)?.suggestions[0].fix;
  return edit ? applySuggestions(code.slice(0, edit.range[0]) + edit.text + code.slice(edit.range[1])) : code;
}

import { Linter } from 'eslint';
import { defineConfig } from 'eslint/config';
import { Linter as Linter9 } from 'eslint9';
import { defineConfig as defineConfig9 } from 'eslint9/config';
import { expect, test } from 'vitest';
import plugin from '../../src/eslint/index';

test.each([
  [10, Linter, defineConfig],
  [9, Linter9, defineConfig9],
])('in ESLint %i, the recommended rules work under another name', (_, Engine, define) => {
  const config = define({ plugins: { order: plugin }, extends: ['order/recommended'] });
  const reports = new Engine().verify("expect(errors[1].code).toBe('a');", config);
  expect(reports.map(({ ruleId }) => ruleId)).toEqual(['order/no-indexed-errors']);
});

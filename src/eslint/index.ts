import type { Linter, Rule } from 'eslint';
import { name, version } from 'orderless/package.json';
import { noIndexedErrors } from './rules/no-indexed-errors';
import { noUnorderedArguments } from './rules/no-unordered-arguments';
import { preferContainAll } from './rules/prefer-contain-all';
import { preferUnordered } from './rules/prefer-unordered';

type RuleName = 'no-indexed-errors' | 'no-unordered-arguments' | 'prefer-contain-all' | 'prefer-unordered';

const rules: Record<RuleName, Rule.RuleModule> = {
  'no-indexed-errors': noIndexedErrors,
  'no-unordered-arguments': noUnorderedArguments,
  // Both report `arrayContaining` with a length. Reports on one node come in this order, so the better suggestion is
  // first.
  'prefer-unordered': preferUnordered,
  'prefer-contain-all': preferContainAll,
};

const recommended: Linter.Config = {
  name: 'orderless/recommended',
  rules: Object.fromEntries(Object.keys(rules).map((rule) => [`orderless/${rule}`, 'warn'])),
};

/**
 * The ESLint plugin, for flat configuration. It finds assertions that depend on order, and moves them to our matchers.
 *
 * @example
 * import orderless from 'orderless/eslint';
 * export default [orderless.configs.recommended];
 */
const plugin: {
  meta: { name: string; version: string; namespace: string };
  rules: Record<RuleName, Rule.RuleModule>;
  configs: { recommended: Linter.Config };
} = { meta: { name, version, namespace: 'orderless' }, rules, configs: { recommended } };

// ESLint rejects two different objects under one plugin name, so the configuration must hold this same object.
recommended.plugins = { orderless: plugin };

export default plugin;

import { createRequire } from 'node:module';
import sinon from 'sinon';
import ts from 'typescript';
import { expect, test, vi } from 'vitest';
import { passTestOf } from '../../src/flakes/check-text';
import * as orderless from '../../src/index';
import { MODULE, suite } from './checks';

const require = createRequire(import.meta.url);

function run(code, modules = {}) {
  const module = { exports: {} };
  new Function('module', 'exports', 'require', code)(module, module.exports, (name) => modules[name] ?? require(name));
  return module.exports;
}

const typescript = (target, options) => (source) =>
  ts.transpileModule(source, { compilerOptions: { module: 'commonjs', esModuleInterop: true, target, ...options } })
    .outputText;

test.each([
  ['TypeScript for ES2022', typescript('es2022')],
  ['TypeScript for ES2016', typescript('es2016')],
  ['TypeScript for ES2016, with tslib', typescript('es2016', { importHelpers: true })],
  ['TypeScript for ES5', typescript('es5')],
  ['TypeScript for ES5, with tslib', typescript('es5', { importHelpers: true })],
])('every check is read rightly after %s', async (_, compile) => {
  const source = suite({ expect: 'expect', orderless: 'orderless', module: './module' });
  const { misjudged } = run(compile(source), { orderless, './module': run(compile(MODULE)) });
  expect(await misjudged()).toEqual([]);
});

test("a mock is read by its implementation, and not by the runner's own code", () => {
  const jobs = [];
  const mocks = [vi.fn(), vi.fn(() => {}), sinon.spy(), vi.fn(() => jobs.find(Boolean))];
  expect(mocks.map((mock) => passTestOf(mock)(undefined))).toEqual([true, true, true, false]);
});

test('a bound function shows no text, so it passes on undefined and fails on any other falsy value', () => {
  expect([undefined, 1, null, 0].map(passTestOf((() => {}).bind(null)))).toEqual([true, true, false, false]);
});

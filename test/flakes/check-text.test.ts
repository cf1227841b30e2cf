import { createRequire } from 'node:module';
import { fn as jestFn } from 'jest-mock';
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

test.each([
  ['Vitest', vi.fn],
  ['Jest', jestFn],
])("a mock of %s is read by what the user wrote, and not by the runner's own code", (_, fn) => {
  const [jobs, ref] = [[], {}];
  const passes = (mock) => passTestOf(mock)(undefined);
  const right = [fn(), fn(() => {}), fn().mockResolvedValue(undefined), fn().mockReturnValue(undefined), sinon.spy()];
  expect(right.map(passes)).toEqual([true, true, true, true, true]);
  expect([fn(() => jobs.find(Boolean)), fn(() => ref.value)].map(passes)).toEqual([false, false]);
});

test('a bound function shows no text, so it passes on undefined and fails on any other falsy value', () => {
  expect([undefined, 1, null, 0].map(passTestOf((() => {}).bind(null)))).toEqual([true, true, false, false]);
});

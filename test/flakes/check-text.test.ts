import { createRequire } from 'node:module';
import { transformSync } from '@babel/core';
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

const babel = (settings, plugins) => (source) =>
  transformSync(source, { presets: [['@babel/preset-env', settings]], plugins, configFile: false, babelrc: false })
    .code;

test.each([
  ['Babel for a target with generators', babel({ targets: { node: '6' } })],
  ['Babel with no target', babel({})],
  ['Babel 7.25 with no target', babel({ exclude: ['transform-regenerator'] }, ['module:babel-regenerator-old'])],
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

test('a bound function shows no text, so it is read as a call of its name', () => {
  const jobs = [];
  const verdicts = (check) => [undefined, 1, null, 0].map(passTestOf(check));
  expect(verdicts(jobs.find.bind(jobs, Boolean))).toEqual([false, true, false, false]);
  expect(verdicts(Map.prototype.get.bind(new Map()).bind(null, 1))).toEqual([false, true, false, false]);
  expect(verdicts(function assertDone() {}.bind(null))).toEqual([true, true, true, true]);
  expect(verdicts(function ping() {}.bind(null))).toEqual([true, true, false, false]);
  expect(verdicts((() => {}).bind(null))).toEqual([true, true, false, false]);
});

test.each([{ targets: { node: '6' } }, {}])(
  "looking through Babel's wrappers, for %j, runs none of the check and leaves `apply` as it was",
  (settings) => {
    const { apply } = Function.prototype;
    const { ran, checks } = run(
      babel(settings)(`export const ran = [];
        async function declared() { ran.push(1); return ran.find(Boolean); }
        class Queue { async next(from = ran.push(2)) { return ran.at(from); } }
        const store = { async first() { ran.push(3); return await this.findOne(); } };
        export const checks = [declared, new Queue().next, store.first, async () => ran[ran.push(4)]];`),
    );
    // The second reading finds a wrapper that the first has replaced.
    expect([...checks, ...checks].map((check) => passTestOf(check)(undefined))).toEqual(Array(8).fill(false));
    expect([ran, Function.prototype.apply]).toEqual([[], apply]);
  },
);

test.each([
  'function () { _count = _count + 1; return _real.apply(this, arguments); }',
  'function () { return _real.apply(null, [this, arguments]); }',
  'async function () { return _real.apply(this, arguments); }',
  '() => { return _real.apply(this, arguments); }',
  'function () { var self = this, args = arguments; return new Promise(function () { _real.apply(this, arguments); }); }',
])("a user's function that looks like a wrapper is not run to be read: %s", (code) => {
  const { check, count } = run(`let _count = 0; const _real = () => void _count++;
    exports.check = ${code}; exports.count = () => _count;`);
  expect([passTestOf(check)(undefined), count()]).toEqual([true, 0]);
});

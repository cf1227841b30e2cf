import { expect, test } from 'vitest';
import { lint } from './lint';

/** Sets off every rule once. */
const assertions = (name) => `
  ${name}(errors[1].code).toBe('a');
  ${name}(x.sort()).toEqual(y);
  ${name}(x).toEqual(${name}.arrayContaining(y));
  ${name}(f.mock.calls).toEqualUnordered(y);`;
const rulesFor = (code, name = 'expect', settings = {}) =>
  lint(code.replace('#', assertions(name)), settings).map(({ ruleId }) => ruleId);

test.each([
  ['#'],
  ['/* global expect */ #'],
  ['#', 'globalThis.expect'],
  ["import { expect } from 'vitest'; #"],
  ["import { expect as check } from '@jest/globals'; #", 'check'],
  ["import * as vitest from 'vitest'; #", 'vitest.expect'],
  ["import expect from 'expect'; #"],
  ["const { expect } = require('@jest/globals'); #"],
  ["const { expect } = await import('vitest'); #"],
  ['const { expect } = import.meta.vitest; #'],
  ["it.concurrent('a', ({ expect }) => { # });"],
  ["test('a', (context) => { # });", 'context.expect'],
  ["test.for(rows)('a', (row, { expect }) => { # });"],
  ["import { test as base } from 'vitest'; const mine = base.extend({}); mine('a', ({ expect }) => { # });"],
])("Vitest's or Jest's expect is recognised: %s %s", (code, name) => {
  expect(rulesFor(code, name)).toEqual([
    'orderless/no-indexed-errors',
    'orderless/prefer-unordered',
    'orderless/prefer-contain-all',
    'orderless/no-unordered-arguments',
  ]);
});

test.each([
  "import { expect } from 'chai'; #",
  "import { expect } from '@playwright/test'; #",
  "import { expect } from './fixtures'; #",
  "import { assert as expect } from 'vitest'; #",
  "const { expect } = require('chai'); #",
  'const expect = chai.expect; #',
  'const { expect } = chai; #',
  'function expect() {} #',
  'let expect; #',
  'const expect = expect; #',
  "import { expect } from 'vitest'; function check(expect) { # }",
  "test.each(rows)('a', ({ expect }) => { # });",
  "import test from 'node:test'; test('a', ({ expect }) => { # });",
])('any other expect is left alone: %s', (code) => {
  expect(rulesFor(code)).toEqual([]);
});

test("chai's chains are left alone, whoever's expect they start from", () => {
  expect(lint("expect(errors[1].code).to.equal('a'); expect(x.sort()).to.deep.equal(y);")).toEqual([]);
});

const expectFrom = ['./fixtures.js', '@acme/test', '../support/setup.ts', './unit/base.js', './kit/index.js'];

test.each([
  ...['./fixtures.js', '../../e2e/fixtures.js', '../fixtures', './fixtures.ts', '@acme/test'].map((from) => [from, 4]),
  ...['../support/setup.js', './base.js', '../kit'].map((from) => [from, 4]),
  ...['./my-fixtures.js', './fixtures.json', 'fixtures.js', 'lib/fixtures.js', '@acme/test/chai'].map((from) => [
    from,
    0,
  ]),
  ...['./setup.ts', '../base.js', './@acme/test'].map((from) => [from, 0]),
])('with expectFrom, an expect from %s sets off %i rules', (from, reports) => {
  expect(rulesFor(`import { expect } from '${from}'; #`, 'expect', { orderless: { expectFrom } })).toHaveLength(
    reports,
  );
});

test.each([
  "import expect from '@acme/test'; #",
  "const { expect } = require('./fixtures.js'); #",
  "import { test } from './fixtures.js'; test('a', ({ expect }) => { # });",
  "import { expect } from 'vitest'; #",
])('a module in expectFrom is used as Vitest is: %s', (code) => {
  expect(rulesFor(code, 'expect', { orderless: { expectFrom } })).toHaveLength(4);
});

test.each([
  [{ expectFrom: './fixtures.js' }, 'must be a list of module names'],
  [{ expectFrom: [/fixtures/] }, 'must be a list of module names'],
  [{ expectsFrom: [] }, 'has no "expectsFrom"'],
  [['./fixtures.js'], 'must be an object'],
])('the settings %j are refused, with what to write', (orderless, fault) => {
  expect(() => lint('', { orderless })).toThrow(`${fault}. Write settings: { orderless: { expectFrom: [`);
});

import { expect, test } from 'vitest';
import { lint } from './lint';

/** Sets off every rule once. */
const assertions = (name) => `
  ${name}(errors[1].code).toBe('a');
  ${name}(x.sort()).toEqual(y);
  ${name}(x).toEqual(${name}.arrayContaining(y));
  ${name}(f.mock.calls).toEqualUnordered(y);`;
const rulesFor = (code, name = 'expect') => lint(code.replace('#', assertions(name))).map(({ ruleId }) => ruleId);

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

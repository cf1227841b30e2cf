// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { assertUnorderedEqual, unorderedEqual } from '../../../../src/assertions/index';
import { mismatch } from '../../../support/outcomes';

const parse = (innerHTML) => Object.assign(document.createElement('div'), { innerHTML }).firstChild;

function filled(target, pairs) {
  for (const [name, value] of pairs) target.append(name, value);
  return target;
}

test.each([
  ['the values of attributes', (text) => parse(`<a href="/${text}">Go</a>`)],
  ['the names of attributes', (text) => parse(`<a ${text}="">Go</a>`)],
  ['nested attributes', (text) => parse(`<form><select><option value="${text}"></option></select></form>`)],
  ['attribute nodes', (text) => parse(`<a href="/${text}"></a>`).attributes[0]],
  ['templates', (text) => parse(`<template><b id="${text}"></b></template>`)],
  ['comments', (text) => document.createComment(text)],
  ['processing instructions', (text) => document.createProcessingInstruction(`x${text}`, 'data')],
  ['documents', (text) => new DOMParser().parseFromString(`<!DOCTYPE html><p id="${text}">`, 'text/html')],
  ['form data', (text) => filled(new window.FormData(), [['key', text]])],
  ['headers', (text) => new window.Headers({ accept: text })],
])("happy-dom's %s count", (_, make) => {
  expect(unorderedEqual([make('a'), make('b')], [make('b'), make('a')])).toBe(true);
  expect(unorderedEqual([make('a')], [make('b')])).toBe(false);
});

test('attributes are in any order, and are shown', () => {
  expect(unorderedEqual(parse('<a id="a" href="/"></a>'), parse('<a href="/" id="a"></a>'))).toBe(true);
  expect(mismatch(() => assertUnorderedEqual(parse('<a href="/admin"></a>'), parse('<a href="/"></a>')))).toContain(
    '/admin',
  );
});

test.each(['FormData', 'Headers'])('in %s, only the values of one name keep their order', (type) => {
  const make = (query) => filled(new window[type](), new URLSearchParams(query));
  expect(unorderedEqual(make('a=1&b=2'), make('b=2&a=1'))).toBe(true);
  expect(unorderedEqual(make('a=1&a=2'), make('a=2&a=1'))).toBe(false);
  expect(unorderedEqual(make('a=b'), make('b=a'))).toBe(false);
  expect(unorderedEqual(make('A=1'), make('a=1'))).toBe(type === 'Headers');
});

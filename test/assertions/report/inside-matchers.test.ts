import { expect as jestExpect } from 'expect';
import { describe, expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import { assertUnorderedEqual } from '../../../src/assertions/index';
import { mismatch } from '../../support/outcomes';
import { times } from '../../support/values';

const explain = (...args) => mismatch(() => assertUnorderedEqual(...args)).replace('\n\n- expected  + received', '');
const ids = times(60, (n) => 1000 + n);
const rows = (port) => times(60, (id) => ({ id, port: id === 59 ? port : 80 }));

describe.each([
  ['Vitest', expect],
  ['Jest', jestExpect],
])("%s's", (_, runner) => {
  runner.extend(matchers);

  test('objectContaining says that order counted, and prints the list as given', () => {
    expect(explain({ t: ['b', 'a'] }, runner.objectContaining({ t: ['a', 'b'] }))).toBe(
      't: the same items in another order, and order counts here\n- t[0]: "a"\n+ t[0]: "b"\n- t[1]: "b"\n+ t[1]: "a"',
    );
    expect(explain(1, runner.objectContaining({ t: ['b', 'a'] }))).toBe('- ObjectContaining({ t: ["b", "a"] })\n+ 1');
  });

  test('objectContaining shows a key that must be there', () => {
    expect(explain({}, runner.objectContaining({ a: undefined }))).toBe('- a: undefined');
  });

  test('arrayContaining shows what no item fits, and its closest item', () => {
    expect(explain({ ids }, { ids: runner.arrayContaining([...ids, 1000, 7777]) })).toContain('Missing (1):\n    7777');
    expect(explain({ rows: rows(81) }, { rows: runner.arrayContaining(rows(80)) })).toBe(
      'rows: 59 of 60 items matched. 1 differs:\n\n  the item with id: 59\n    - port: 80\n    + port: 81',
    );
  });

  test('unorderedEqual is diffed by its own options', () => {
    const expected = { rows: runner.unorderedEqual(rows(80), { ignore: ['note'] }) };
    expect(explain({ rows: rows(81).map((row) => ({ ...row, note: 1 })) }, expected)).toBe(
      'rows: 59 of 60 items matched. 1 differs:\n\n  the item with id: 59\n    - port: 80\n    + port: 81',
    );
  });

  test('containsAll names the item', () => {
    expect(explain({ ids }, { ids: runner.containsAll([...ids.slice(1), 7777]) })).toBe(
      'ids: 59 of 60 items matched.\n  Missing (1):\n    7777',
    );
  });

  test('matchers inside matchers are followed, in an item that has nothing else to be known by', () => {
    const expected = [
      runner.objectContaining({ spec: runner.objectContaining({ rows: runner.unorderedEqual(rows(80)) }) }),
    ];
    expect(explain([{ spec: { rows: rows(81) } }], expected)).toContain('the item with id: 59\n        - port: 80\n');
  });
});

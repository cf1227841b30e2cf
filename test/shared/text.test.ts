import { expect, test } from 'vitest';
import { isSorted } from '../../src/assertions/index';
import { isTypo } from '../../src/shared/text';
import { misuse } from '../support/outcomes';

test.each([
  ['userId', 'userID'],
  ['role', 'rol'],
  ['role', 'roles'],
  ['role', 'ole'],
  ['field', 'feild'],
  ['args', 'Agrs'],
  ['größe', 'gröe'],
])('%s and %s are typos for each other', (a, b) => {
  expect([isTypo(a, b), isTypo(b, a)]).toEqual([true, true]);
});

test.each([
  ['role', 'role'],
  ['roles', 'rules'],
  ['ascending', 'descending'],
  ['id', '_id'],
  ['user_id', 'userId'],
  ['line', 'line2'],
  ['line12', 'line21'],
  ['a_b', '_ab'],
  ['a', ''],
])('%s and %s are not', (a, b) => {
  expect([isTypo(a, b), isTypo(b, a)]).toEqual([false, false]);
});

test('an unknown option gets a suggestion only if it is a typo', () => {
  expect(misuse(() => isSorted([], { ascending: true }))).toBe(
    'Unknown option "ascending". Use any of descending, ranks, compare, nulls, thenBy.',
  );
  expect(misuse(() => isSorted([], { thenby: [] }))).toContain('Did you mean "thenBy"?');
});

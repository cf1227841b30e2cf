import { expect, test } from 'vitest';
import { matchers } from '../../../../src/assertions/adapters/matchers';
import { containsNone, hasOrder, satisfying } from '../../../../src/assertions/index';
import { misuse } from '../../../support/outcomes';

expect.extend(matchers);

const partial = { partial: true };
const logs = [
  { id: 1, role: 'admin', text: 'ERROR disk full', by: { name: 'ann' }, tags: [{ name: 'a' }], run: Math.abs },
  { id: 2, role: 'user', text: 'ok', by: null, tags: [], 'trace-id': 'x' },
];

test.each([
  ['a key that is no typo', { deletedAt: 5 }],
  ['a key with another letter', { rule: 'admin' }],
  ['a key that differs by _', { _id: 1 }],
  ['a key that only one item has', { 'trace-id': 'y' }],
  ['a typo that asks for nothing', { id: 3, rol: undefined }],
  ['a RegExp that matches no string', { text: /WARN/ }],
  ['a RegExp that matches only another field', { role: /ERROR/ }],
  ['a function where an item has one', { run: Math.max }],
  ['a function in a field that no item has', { onDone: Math.max }],
  ['a predicate', { id: satisfying((id) => id > 2) }],
])('%s is absent', (_, item) => {
  expect(logs).toContainNone([item], partial);
});

test('a whole item may have a callback where the others have null', () => {
  expect([{ id: 1, onDone: null }]).toContainNone([{ id: 2, onDone: Math.max }]);
});

test('a field that is ignored is not looked at', () => {
  expect(logs).toContainNone([{ id: 3, rol: 'admin', text: /ERROR/ }], { partial: true, ignore: ['rol', 'text'] });
});

test.each([
  [{ text: /ERROR/ }, 'Write expect.stringMatching(/ERROR/)'],
  [{ tags: [{ name: /a/ }] }, 'tags[*].name is a RegExp'],
  [{ id: (id) => id > 1 }, 'write satisfying(predicate)'],
  [{ by: { name: String } }, 'by.name is a function'],
])('a bare RegExp or function in a field is refused: %o', (item, advice) => {
  for (const options of [partial, undefined]) {
    expect(misuse(() => containsNone(logs, [item], options))).toContain(advice);
    expect(misuse(() => expect(logs).not.toContainAll([item], options))).toContain(advice);
  }
  expect(containsNone(logs, [item], { partial: false })).toBe(true);
});

test.each([
  [{ rol: 'admin' }, 'role'],
  [{ Role: 'owner' }, 'role'],
  [{ by: { nmae: 'ann' } }, 'name'],
  [{ tags: [{ names: ['a'] }] }, 'name'],
  [{ 'trace-ids': 'y' }, 'trace-id'],
])('the typo in %j is refused', (item, meant) => {
  expect(misuse(() => containsNone(logs, [item], partial))).toContain(`Did you mean "${meant}"?`);
});

test("a typo for a class's getter is refused", () => {
  class User {
    get role() {
      return 'admin';
    }
  }
  expect(misuse(() => containsNone([new User()], [{ rol: 'admin' }], partial))).toContain('Did you mean "role"?');
});

test('a method is no key to be a typo for', () => {
  expect(containsNone([new Map()], [{ key: 'a' }], partial)).toBe(true);
});

test('with no partial, a key is taken for a typo only if its value is there too', () => {
  expect(containsNone(logs, [{ id: 3, tag: 'a' }])).toBe(true);
  expect(misuse(() => containsNone(logs, [{ rol: 'admin' }]))).toContain('Did you mean "role"?');
});

test('a step or a greatest item with such a field fails, and is refused under .not', () => {
  const steps = [{ text: /ERROR/ }, { id: 2 }];
  expect(hasOrder(logs, steps)).toBe(false);
  expect(misuse(() => expect(logs).not.toHaveOrder(steps))).toContain('expect.stringMatching');
  expect(misuse(() => expect(logs).not.toHaveMaxBy('id', { rol: 'user' }))).toContain('Did you mean "role"?');
});

import { expect, test } from 'vitest';
import { assertUnorderedEqual, unorderedEqual } from '../../../../src/assertions/index';
import { mismatch } from '../../../support/outcomes';

test('an instance whose toJSON gives one of its fields is an entity, whose lists are unordered', () => {
  class User {
    id = 1;
    toJSON() {
      return this.id;
    }
  }
  const user = (roles) => Object.assign(new User(), { roles });
  expect(unorderedEqual(user(['a', 'b']), user(['b', 'a']))).toBe(true);
  expect(mismatch(() => assertUnorderedEqual([user(['a'])], []))).toContain('{ id: 1, roles: ["a"] }');
});

import { expect } from 'vitest';
import type { RECEIVED } from '../checks/arguments/received-types';
import { adaptForms } from './printed-forms';
import { type OrderlessAsymmetricMatchers, type OrderlessMatchers, registry } from './registry';

expect.extend(registry);
adaptForms(expect);

/**
 * Infers the `T` of an assertion from the type of its `toMatchSnapshot`. Using the whole assertion would be circular,
 * and its type cannot be named, since Vitest 5 gave it another type parameter. `object` lets the rest differ.
 */
type ReceivedIn<Assertion> = Assertion extends { toMatchSnapshot: SnapshotMatcher<infer T> | object } ? T : unknown;
type SnapshotMatcher<T> = ReturnType<typeof expect<T>>['toMatchSnapshot'];

declare module 'vitest' {
  // With no type parameters, this one declaration merges with those of Vitest 3, 4 and 5.
  interface Matchers extends OrderlessMatchers<void> {
    readonly [RECEIVED]: () => ReceivedIn<this>;
  }
  interface AsymmetricMatchersContaining extends OrderlessAsymmetricMatchers {}
}

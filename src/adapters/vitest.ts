import { expect } from 'vitest';
import { matchers, type OrderlessAsymmetricMatchers, type OrderlessMatchers } from './matchers';

expect.extend(matchers);

declare module 'vitest' {
  // With no type parameters, this one declaration merges with those of Vitest 3, 4 and 5.
  interface Matchers extends OrderlessMatchers<void> {}
  interface AsymmetricMatchersContaining extends OrderlessAsymmetricMatchers {}
}

import type {} from 'expect';
import type { RECEIVED } from '../checks/arguments/received-types';
import { UsageError } from '../errors';
import { adaptForms } from './forms';
import { matchers, type OrderlessAsymmetricMatchers, type OrderlessMatchers } from './matchers';

const { expect } = globalThis as { expect?: { extend?(more: typeof matchers): void } };
if (typeof expect?.extend !== 'function') {
  throw new UsageError(
    "orderless/jest needs Jest's global expect. List it in setupFilesAfterEnv, not in setupFiles. " +
      "With injectGlobals: false, call expect.extend(matchers) yourself, with matchers from 'orderless/matchers'.",
  );
}
expect.extend(matchers);
adaptForms(expect);

declare global {
  namespace jest {
    interface Matchers<R, T> extends OrderlessMatchers<R> {
      readonly [RECEIVED]: () => T;
    }
    interface Expect extends OrderlessAsymmetricMatchers {}
    interface InverseAsymmetricMatchers extends OrderlessAsymmetricMatchers {}
  }
}

declare module 'expect' {
  interface Matchers<R, T> extends OrderlessMatchers<R> {
    readonly [RECEIVED]: () => T;
  }
  interface AsymmetricMatchers extends OrderlessAsymmetricMatchers {}
}

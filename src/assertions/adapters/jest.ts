import type {} from 'expect';
import { UsageError } from '../../shared/errors';
import type { RECEIVED } from '../checks/arguments/received-types';
import { adaptForms } from './printed-forms';
import { type OrderlessAsymmetricMatchers, type OrderlessMatchers, registry } from './registry';

const { expect } = globalThis as { expect?: { extend?(more: typeof registry): void } };
if (typeof expect?.extend !== 'function') {
  throw new UsageError(
    "orderless/jest needs Jest's global expect. List it in setupFilesAfterEnv, not in setupFiles. " +
      "With injectGlobals: false, call expect.extend(matchers) yourself, with matchers from 'orderless/matchers'.",
  );
}
expect.extend(registry);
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

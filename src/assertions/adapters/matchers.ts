import { ownRequire } from '#dependencies';
import { lazy } from '../../shared/lazy';
import { tryOut } from '../try-out';
import { readProperty } from '../values/properties';
import { adaptFutureForms, FORM_NAMES } from './printed-forms';
import { type Matchers, registry } from './registry';

export type { OrderlessAsymmetricMatchers, OrderlessMatchers } from './registry';

/**
 * Every matcher, for any `expect.extend`. Importing this registers nothing.
 *
 * @example
 * import { expect as base } from '@playwright/test';
 * export const expect = base.extend(matchers);
 */
export const matchers: Matchers = { ...registry };

const EXPORTS_AN_EXPECT = /[\\/](?:expect[\\/]build[\\/]index|playwright[\\/]test)\.js$/;

/** Each `expect` of Jest or Playwright that is in use, since we cannot tell which one is being extended. */
function findExpects(): unknown[] {
  const require = tryOut(ownRequire);
  // To load one of these would reset Jest's built-in matchers, or be refused by Playwright. So they are only looked up.
  const loaded = Object.keys(require?.cache ?? {}).filter((file) => EXPORTS_AN_EXPECT.test(file));
  return [
    readProperty(globalThis, 'expect') ?? tryOut(() => require?.('@jest/globals').expect),
    ...loaded.map((file) => readProperty(require?.cache[file]?.exports, 'expect')),
  ];
}

// A runner reads the matchers when it is extended. That is the one moment when it is sure to be loaded, and to have made
// no form yet.
const adaptRunners = lazy(() => findExpects().map(adaptFutureForms));
for (const name of FORM_NAMES) {
  Object.defineProperty(matchers, name, {
    get() {
      adaptRunners();
      return readProperty(registry, name);
    },
  });
}

// What `#dependencies` gives. A browser gets this file. Node gets those in `copied/`, which load jest-diff only when it
// is first used: it takes longer to load than all the rest, and a passing test never needs it.

// For a browser, package.json maps Node's modules to `browser-util.ts`. Jest's jsdom environment has no global TextDecoder.
import { createRequire } from 'node:module';

export { AsyncLocalStorage } from 'node:async_hooks';
export { TextDecoder } from 'node:util';
export { default as fastDeepEqual } from 'fast-deep-equal';
export { diffLinesUnified } from 'jest-diff';

/** Jest 29 gives `@jest/globals` only to the `require` of a file that it has loaded. In a browser, this throws. */
export const ownRequire = (): NodeJS.Require => createRequire(import.meta.url);

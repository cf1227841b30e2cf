// What `#dependencies` gives. A browser gets this file. Node gets those in `copied/`, which load jest-diff only when it
// is first used: it takes longer to load than all the rest, and a passing test never needs it.

// For a browser, package.json maps Node's modules to `browser-util.ts`. Jest's jsdom environment has no global TextDecoder.
export { AsyncLocalStorage } from 'node:async_hooks';
export { createRequire } from 'node:module';
export { TextDecoder } from 'node:util';
export { default as fastDeepEqual } from 'fast-deep-equal';
export { diffLinesUnified } from 'jest-diff';

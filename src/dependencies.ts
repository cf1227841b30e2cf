// What `#dependencies` gives. A browser gets this file. The `imports` field of package.json sends Node to those in
// `copied/`, which load jest-diff only when it is first used: it takes longer to load than all the rest, and a passing
// test never needs it.
export { default as fastDeepEqual } from 'fast-deep-equal';
export { diffLinesUnified } from 'jest-diff';

// A browser has no `require`, so there `#jest-diff` leads here. Vite finds its prebundled jest-diff only by this name.
export { diffLinesUnified } from 'jest-diff';

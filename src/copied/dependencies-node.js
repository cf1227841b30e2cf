// Only `require` can put off loading a module. It also spares Node parsing a CommonJS package for its exports.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const fastDeepEqual = require('fast-deep-equal');
export const diffLinesUnified = (...args) => require('jest-diff').diffLinesUnified(...args);

// Only `require` can put off loading a module. It also spares Node the work of listing a module's exports.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const ownRequire = () => require;
export const { AsyncLocalStorage } = require('node:async_hooks');
export const { TextDecoder } = require('node:util');
export const fastDeepEqual = require('fast-deep-equal');
export const diffLinesUnified = (...args) => require('jest-diff').diffLinesUnified(...args);

// biome-ignore-all lint/style/useNodejsImportProtocol: the `browser` field of package.json maps only the bare names
exports.AsyncLocalStorage = require('async_hooks').AsyncLocalStorage;
exports.ownRequire = () => require('module').createRequire(__filename);
exports.TextDecoder = require('util').TextDecoder;
exports.fastDeepEqual = require('fast-deep-equal');
exports.diffLinesUnified = (...args) => require('jest-diff').diffLinesUnified(...args);

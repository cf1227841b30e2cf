// biome-ignore lint/style/useNodejsImportProtocol: the `browser` field of package.json maps only the bare name
exports.TextDecoder = require('util').TextDecoder;
exports.fastDeepEqual = require('fast-deep-equal');
exports.diffLinesUnified = (...args) => require('jest-diff').diffLinesUnified(...args);

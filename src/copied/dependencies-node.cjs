exports.fastDeepEqual = require('fast-deep-equal');
exports.diffLinesUnified = (...args) => require('jest-diff').diffLinesUnified(...args);

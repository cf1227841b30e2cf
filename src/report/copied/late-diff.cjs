// jest-diff takes longer to load than all the rest, and a passing test never needs it. Only `require` can put that off,
// so the `imports` field of package.json leads here, except in a browser.
exports.diffLinesUnified = (...args) => require('jest-diff').diffLinesUnified(...args);

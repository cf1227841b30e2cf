import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.each([
  ['commonjs', "const { matchers } = require('orderless/matchers');"],
  [
    'module',
    "import { matchers } from 'orderless/matchers'; const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
  ],
])('as %s, jest-diff is loaded only when a message is written', (type, imports) => {
  const script = `${imports}
    const isLoaded = () => require.resolve('jest-diff') in require.cache;
    const { message } = matchers.toEqualUnordered({ n: 1 }, { n: 2 });
    console.log(JSON.stringify([isLoaded(), message(), isLoaded()]));`;
  const output = JSON.parse(String(execFileSync(process.execPath, [`--input-type=${type}`, '-e', script])));
  expect(output).toEqual([false, expect.stringContaining('- n: 2\n+ n: 1'), true]);
});

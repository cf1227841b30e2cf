import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('as CJS, jest-diff is loaded only when a message is written', () => {
  const script = `const { matchers } = require('orderless/matchers');
    const isLoaded = () => require.resolve('jest-diff') in require.cache;
    const { message } = matchers.toEqualUnordered({ n: 1 }, { n: 2 });
    console.log(JSON.stringify([isLoaded(), message(), isLoaded()]));`;
  const output = JSON.parse(String(execFileSync(process.execPath, ['--input-type=commonjs', '-e', script])));
  expect(output).toEqual([false, expect.stringContaining('- n: 2\n+ n: 1'), true]);
});

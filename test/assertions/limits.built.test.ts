import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** The message that `unorderedEqual` throws in a process with a heap of 512 MB. */
function refusal(args) {
  const script = `import { unorderedEqual } from 'orderless';
    const chain = () => ({ get left() { return chain(); }, get right() { return chain(); } });
    const tree = (depth) => { const inner = depth && tree(depth - 1); return { left: inner, right: inner }; };
    function* rows(most) { for (let id = 0; id < most; id++) yield { id, name: 'row ' + id }; }
    try { console.log(unorderedEqual(${args})); } catch (error) { console.log(String(error)); }`;
  return String(execFileSync(process.execPath, ['--max-old-space-size=512', '--input-type=module', '-e', script]));
}

test.each([
  ['an endless generator of objects', 'rows(Infinity), [{ id: 1 }]', 'limit of 1,000,000 items'],
  [
    'getters that never end, in a long list',
    'Array.from({ length: 30 }, chain), Array.from({ length: 30 }, chain)',
    'links in a row',
  ],
  ['getters that never end', 'chain(), chain()', 'limit of 100,000 links in a row'],
  ['a RegExp option on too many paths', 'tree(40), tree(40), { ignore: [/uid/] }', 'limit of 400,000 paths'],
])('%s is refused before a small heap runs out', (_, args, limit) => {
  expect(refusal(args)).toMatch(new RegExp(`^UsageError: .*${limit}`));
});

test('a long generator that fits in that heap is compared', () => {
  expect(refusal('rows(1_000_000), [{ id: 1 }]')).toBe('false\n');
});

import { suggests, testRule } from '../lint';

const pin = suggests('unpinned', 'addDeepFalse');
const both = (code, called, pinned) => ({
  code,
  errors: [
    {
      messageId: 'unpinned',
      suggestions: [
        { messageId: 'useCalledInAnyOrder', output: called },
        { messageId: 'addDeepFalse', output: pinned },
      ],
    },
  ],
});

testRule('no-unordered-arguments', {
  "all of a mock's calls get both suggestions": [
    both(
      'expect(send.mock.calls).toEqualUnordered(y);',
      'expect(send).toHaveBeenCalledInAnyOrder(y);',
      'expect(send.mock.calls).toEqualUnordered(y, { deep: false });',
    ),
    both(
      "expect.soft((api.send as Mock)?.mock!.calls, 'why').not.toEqualUnordered(y);",
      "expect.soft(api.send as Mock, 'why').not.toHaveBeenCalledInAnyOrder(y);",
      "expect.soft((api.send as Mock)?.mock!.calls, 'why').not.toEqualUnordered(y, { deep: false });",
    ),
  ],
  'every other form gets deep: false': [
    ...[
      'expect(send.mock.calls).toContainAll(y#);',
      'expect(send.mock.calls as Call[]).toEqualUnordered<Call[]>(y#);',
      'expect(send.mock.calls).toEqual(expect.not.containsAll(y#));',
      'expect(vi.mocked(send).mock.calls).toContainNone(y#);',
      'expect([...send.mock.calls].filter(f)).toEqualUnordered(y#);',
      'const { calls } = send.mock; expect(calls).toEqualUnordered(y#);',
      'expect(send.mock.calls).toEqual(expect.unorderedEqual(y#));',
      "import { assertContainsAll as check } from 'orderless'; check(send.mock.calls, y#);",
    ].map((code) => pin(code.replace('#', ''), code.replace('#', ', { deep: false }'))),
    ...[
      ['{}', '{ deep: false,}'],
      ['{ partial: true }', '{ deep: false, partial: true }'],
      ["{ ordered: [''] }", "{ deep: false, ordered: [''] }"],
    ].map((options) => pin(...options.map((one) => `expect(send.mock.calls).toEqualUnordered(y, ${one});`))),
    pin(
      'const o = { strict: true }; expect(f.mock.calls).toContainAll(y, o);',
      'const o = { strict: true }; expect(f.mock.calls).toContainAll(y, { ...o, deep: false });',
    ),
  ],
  'entries get deep: false': [
    "expect(Object.entries(routes)).toEqualUnordered([['from', 'to']]#);",
    'expect(routes.entries()).toContainAll(y#);',
    'expect([...routes.entries()].filter(f)).toContainNone([pair]#);',
    'const pairs = Array.from(routes.entries()); expect(pairs).toEqualUnordered(y#);',
    'expect(await store.entries()).toEqual(expect.unorderedEqual(y#));',
    'expect(pairs).toEqualUnordered(Object.entries(routes)#);',
    "import { unorderedEqual } from 'orderless'; unorderedEqual(Object.entries(routes), y#);",
  ].map((code) =>
    suggests('unpinnedEntries', 'addDeepFalse')(code.replace('#', ''), code.replace('#', ', { deep: false }')),
  ),
  'entries that are pinned, or are no pairs, are left alone': [
    'expect(Object.entries(x)).toEqualUnordered(y, { deep: false });',
    "expect(Object.entries(x)).toEqualUnordered(y, { ordered: ['[*]'] });",
    'expect(Object.entries(x)).toEqualUnordered([]);',
    'expect(Object.entries(x).map(([key]) => key)).toEqualUnordered(y);',
    "expect(archive.entries()).toEqualUnordered([{ name: 'a' }]);",
    "expect(ledger.entries('may')).toEqualUnordered(y);",
    'expect(ledger.entries).toEqualUnordered(y);',
    'const map = new Map(); expect(map).toEqualUnordered(Object.entries(x));',
  ],
  'arguments that are pinned, or may be, are left alone': [
    '{ deep: false }',
    "{ 'deep': false } as const",
    "{ ordered: ['[*]'] }",
    "{ ordered: ['**'] }",
    '{ ordered: [/./] }',
    '{ ...options }',
    'options',
  ].map((options) => `expect(send.mock.calls).toEqualUnordered(y, ${options});`),
  'other lists and other matchers are left alone': [
    'expect(send.mock.calls).toEqual(y);',
    'expect(send.mock.calls[0][0]).toEqualUnordered(y);',
    'expect(send.mock.calls.map(([id]) => id)).toEqualUnordered(y);',
    'expect(phone.calls).toEqualUnordered(y);',
    "import { containsAll } from './lists'; containsAll(send.mock.calls, y);",
  ],
});

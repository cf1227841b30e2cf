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
    both(
      'expect(send.mock.calls as Call[]).toEqualUnordered<Call[]>(y);',
      'expect(send).toHaveBeenCalledInAnyOrder(y);',
      'expect(send.mock.calls as Call[]).toEqualUnordered<Call[]>(y, { deep: false });',
    ),
  ],
  'every other form gets deep: false': [
    ...[
      'expect(send.mock.calls).toContainAll(y#);',
      'expect(vi.mocked(send).mock.calls).toContainNone(y#);',
      'expect([...send.mock.calls].filter(f)).toEqualUnordered(y#);',
      'const { calls } = send.mock; expect(calls).toEqualUnordered(y#);',
      'expect(send.mock.calls).toEqual(expect.unorderedEqual(y#));',
      "import { assertContainsAll as check } from 'orderless'; check(send.mock.calls, y#);",
    ].map((code) => pin(code.replace('#', ''), code.replace('#', ', { deep: false }'))),
    ...[
      ['{}', '{ deep: false }'],
      ['{ partial: true }', '{ deep: false, partial: true }'],
      ['{ deep: true }', '{ deep: false }'],
      ["{ ordered: [''] }", "{ deep: false, ordered: [''] }"],
    ].map((options) => pin(...options.map((one) => `expect(send.mock.calls).toEqualUnordered(y, ${one});`))),
    pin(
      'const o = { strict: true }; expect(f.mock.calls).toContainAll(y, o);',
      'const o = { strict: true }; expect(f.mock.calls).toContainAll(y, { ...o, deep: false });',
    ),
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

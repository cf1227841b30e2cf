import { fixes, suggests, testRule } from '../lint';

const fix = fixes('containing');
const suggest = suggests('containing', 'containAll');
const repeated = suggests('repeated', 'containAll');
const empty = suggests('empty', 'expectEmpty');

/** An assertion before and after. */
const pair = (list, { options = ', { deep: false }', head = 'expect(x)', matcher = 'toEqual' } = {}) => [
  `${head}.${matcher}(expect.arrayContaining(${list}));`,
  `${head}.toContainAll(${list}${options});`,
];
const flat = { options: '' };

testRule('prefer-contain-all', {
  'one item, or distinct primitives, are fixed': [
    ...["['a', 'b']", "[1, '1', 1n, true, null, -1]", `[\`\${a}\`]`].map((list) => fix(...pair(list, flat))),
    ...[
      '[[1, 2]]',
      "[{ id: 1, tags: ['a'], owner: { name: null } }]",
      '[expect.objectContaining({ id: expect.any(Row), tags: expect.arrayContaining([1]) })]',
      '[{ id: 1 }] as Row[]',
    ].map((list) => fix(...pair(list))),
    ...["const a = 'a'; use(a); expect(x)", 'const id = 1, a = { id }; expect(x)'].map((head) =>
      fix(...pair('[a]', { head })),
    ),
    fix(...pair("['a']", { ...flat, matcher: 'toStrictEqual' })),
    ...['expect([...new Set(x)])', 'expect(Object.keys(x))'].map((head) => fix(...pair('[[1]]', { head }))),
  ],
  'a fix keeps comments, modifiers and the message': [
    ...["await expect.soft(x, 'why').resolves", 'await expect(x).rejects', 'await expect.poll(f)'].map((head) =>
      fix(...pair('[[1]]', { head })),
    ),
    fix(
      'expect(x).toEqual(expect /* one */ .arrayContaining([[1]], // two\n));',
      'expect(x).toContainAll( /* one */ [[1]] // two\n, { deep: false });',
    ),
    fix('expect(x).toEqual((expect.arrayContaining([[1]])!));', 'expect(x).toContainAll(([[1]]!), { deep: false });'),
  ],
  'a type argument is never dropped by a fix, or given another meaning': [
    suggest('expect(x).toEqual(expect.arrayContaining<keyof Ids>([1]));', 'expect(x).toContainAll([1]);'),
    suggest('expect(x).toEqual<Id[]>(expect.arrayContaining([1]));', null),
  ],
  'equal primitives get no fix, however they are written': ['[1, 1.0]', "['a', `a`]"].map((list) =>
    suggest(...pair(list, flat)),
  ),
  'items that one received item could both satisfy get a suggestion': [
    '[a, b]',
    '[{ id: 1 }, { id: 2 }]',
    "['a', expect.any(String)]",
    '[next(), next()]',
    '[...a]',
    '[, a]',
    'items',
  ].map((list) => suggest(...pair(list))),
  'an item that the runners compare differently gets a suggestion': [
    ...[
      '[undefined]',
      '[{ id: 1, gone: undefined }]',
      '[new Set(a)]',
      '[expect.objectContaining({ error: new Error() })]',
    ].map((list) => suggest(...pair(list))),
    suggest(...pair('[a]', { head: 'const a = { ids: new Set() }; expect(x)' })),
    suggest(...pair('[{ id: 1 }]', { matcher: 'toStrictEqual' })),
    suggest(...pair('[{ id: 1 }]', { matcher: 'toMatchObject' })),
  ],
  'an item that might be or hold an error or an instance gets a suggestion': [
    ...[
      '[a]',
      '[makeError()]',
      '[rows[0]]',
      '[{ id: 1, owner }]',
      '[{ ...row }]',
      '[[row.price]]',
      '[{}]',
      '[/a/]',
      '[new Date(text)]',
      '[expect.objectContaining({ id })]',
      '[expect.toBeValid()]',
    ].map((list) => suggest(...pair(list))),
    ...[
      'const a = makeError();',
      'const { a } = { a: b };',
      'const a = { id: 1 }; a.error = b;',
      'let a = 1; a = b;',
    ].map((before) => suggest(...pair('[a]', { head: `${before} expect(x)` }))),
  ],
  'a received value that is seen to be no array gets a suggestion': [
    'expect(new Set(x))',
    'expect(x.keys())',
    'expect(Buffer.from(x))',
    'expect(x as Set<string>)',
    'const x: ReadonlySet<string> = f(); expect(x)',
    'let x; beforeEach(() => { x = new Set(); }); expect(x)',
    'const x = { ids: new Set() }; expect(x.ids)',
    'function* f() {} expect(f())',
    'const f = () => { go(); return new Set(); }; await expect.poll(f)',
    'const f = async () => new Map(); await expect(f()).resolves',
    'await expect(Promise.resolve(new Set())).resolves',
  ].map((head) => suggest(...pair('[1]', { ...flat, head }))),
  'a negation gets a suggestion': [suggest(...pair('[1]', { ...flat, head: 'expect(x).not' }))],
  'a list that checks less than it seems to is named': [
    ...['[1, 1]', '[\'a\', "b", "a"]', '[null, null]'].map((list) => repeated(...pair(list, flat))),
    ...['[a, a]', '[expect.any(String), expect.any(String)]', '[{ id: 1 }, {id:1,}]'].map((list) =>
      repeated(...pair(list)),
    ),
    empty('expect(x).toEqual(expect.arrayContaining([]));', 'expect(x).toEqual([]);'),
  ],
  'a stray second argument is never made the options': [
    suggest("expect(x).toEqual(expect.arrayContaining([1]), 'why');", null),
  ],
  'arrayContaining in any other place is left alone': [
    'expect(x).toEqual({ ids: expect.arrayContaining([1]) });',
    'expect(x).toEqual([expect.arrayContaining([1])]);',
    'expect(x).toHaveBeenCalledWith(expect.arrayContaining([1]));',
    'expect(x).toContainEqual(expect.arrayContaining([1]));',
    'expect(x).toEqual(expect.not.arrayContaining([1]));',
    'expect(x).toEqual(jasmine.arrayContaining([1]));',
    'expect(x).toEqual(expect.arrayContaining(...lists));',
  ],
});

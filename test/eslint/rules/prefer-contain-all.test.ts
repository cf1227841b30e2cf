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
    ...["['a', 'b']", "[1, '1', 1n, true, null, NaN, 0, -0]", `[\`\${a}\`]`].map((list) => fix(...pair(list, flat))),
    ...['[a]', '[[1, 2]]', '[{ at: new Date(0) }]', '[expect.objectContaining({ id })]', '[a] as Row[]'].map((list) =>
      fix(...pair(list)),
    ),
    fix(...pair("['a']", { ...flat, matcher: 'toStrictEqual' })),
    fix(...pair('[expect.objectContaining({ id: 1 })]', { matcher: 'toStrictEqual' })),
    ...['expect([...new Set(x)])', 'expect(Object.keys(x))'].map((head) => fix(...pair('[a]', { head }))),
  ],
  'a fix keeps comments, modifiers, types and the message': [
    ...["await expect.soft(x, 'why').resolves", 'await expect(x).rejects', 'await expect.poll(f)'].map((head) =>
      fix(...pair('[a]', { head })),
    ),
    fix(
      'expect(x).toEqual(expect /* one */ .arrayContaining([a], // two\n));',
      'expect(x).toContainAll( /* one */ [a] // two\n, { deep: false });',
    ),
    fix(
      'expect(x).toEqual<Row[]>((expect.arrayContaining<Row>([a])!));',
      'expect(x).toContainAll<Row>(([a]!), { deep: false });',
    ),
  ],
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
    ...['[undefined]', '[new Set(a)]', '[expect.objectContaining({ error: new Error() })]'].map((list) =>
      suggest(...pair(list)),
    ),
    suggest(...pair('[a]', { head: 'const a = { ids: new Set() }; expect(x)' })),
    suggest(...pair('[{ id: 1 }]', { matcher: 'toStrictEqual' })),
    suggest(...pair('[{ id: 1 }]', { matcher: 'toMatchObject' })),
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
    'const f = async () => new Map(); await expect(f()).resolves',
    'await expect(Promise.resolve(new Set())).resolves',
  ].map((head) => suggest(...pair('[1]', { ...flat, head }))),
  'a negation gets a suggestion': [
    suggest(...pair('[1]', { ...flat, head: 'expect(x).not' })),
    suggest('expect(x).toEqual(expect.not.arrayContaining([1]));', 'expect(x).not.toContainAll([1]);'),
    suggest('expect(x).not.toEqual(expect.not.arrayContaining([1]));', 'expect(x).toContainAll([1]);'),
  ],
  'a list that checks less than it seems to is named': [
    ...['[1, 1.0]', '[\'a\', "b", `a`]', '[null, null]'].map((list) => repeated(...pair(list, flat))),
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
    'expect(x).toEqual(jasmine.arrayContaining([1]));',
    'expect(x).toEqual(expect.arrayContaining(...lists));',
  ],
});

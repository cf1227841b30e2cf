import { fixes, suggests, testRule } from '../lint';

const fix = fixes('sorted');
const suggest = suggests('sorted', 'dropSort');
const merge = suggests('counted', 'merge');
const keepSort = suggests('sorted', 'keepSort');
const containing = 'expect(rows).toEqual(expect.arrayContaining([a, b]));';
const unordered = 'expect(rows).toEqualUnordered([a, b], { deep: false });';

testRule('prefer-unordered', {
  'a temporary array, sorted to be compared with sorted strings, is fixed': [
    ...[
      'Object.keys(x)',
      'Object.values(x)',
      '[...x]',
      'Array.from(x.keys())',
      'x.map((row) => row.id)',
      'x?.filter(Boolean)',
      'x.slice()',
      "x.split(',')",
      'fs.readdirSync(x)',
      '(await readdir(x))',
      '(Object.keys(x!) as string[])',
      'x.map(f)!',
    ].map((list) =>
      fix(`expect(${list}.sort()).toEqual(['a', 'b']);`, `expect(${list}).toEqualUnordered(['a', 'b']);`),
    ),
    fix("expect(x.toSorted()).toEqual(['B', `a`, 'a']);", "expect(x).toEqualUnordered(['B', `a`, 'a']);"),
    fix("expect([...x].sort()).toEqual(['b', 'a'].sort());", "expect([...x]).toEqualUnordered(['b', 'a']);"),
    fix("expect(x?.map(f)?.sort()).toEqual(['a'] as const);", "expect(x?.map(f)).toEqualUnordered(['a'] as const);"),
    fix("expect([...x]['sort']())['toEqual'](['a']);", "expect([...x])['toEqualUnordered'](['a']);"),
    fix("expect([...x].sort()).toStrictEqual(['a'],);", "expect([...x]).toEqualUnordered(['a'], { strict: true },);"),
  ],
  'a fix keeps comments, modifiers and the message': [
    fix("expect.soft([...x].sort(), 'why').toEqual(['a']);", "expect.soft([...x], 'why').toEqualUnordered(['a']);"),
    fix(
      "await expect(p.then((x) => [...x].sort())).resolves.toEqual(['a']);",
      "await expect(p.then((x) => [...x])).resolves.toEqualUnordered(['a']);",
    ),
    fix(
      "await expect.poll(() => [...x].sort()).toEqual(['a']);",
      "await expect.poll(() => [...x]).toEqualUnordered(['a']);",
    ),
    fix(
      "expect(\n  [...x] // one\n    .sort(/* two */),\n).toEqual([/* three */ 'a']);",
      "expect(\n  [...x] // one\n  /* two */ ,\n).toEqualUnordered([/* three */ 'a']);",
    ),
  ],
  'any other sorting gets a suggestion': [
    ...['x', 'x.names', 'store.names()', '(x ?? [])', 'x.reverse()', 'new Uint8Array(x).slice()'].map((list) =>
      suggest(`expect(${list}.sort()).toEqual(['a']);`, `expect(${list}).toEqualUnordered(['a']);`),
    ),
    ...["['b', 'a']", '[1, 10, 2]'].map((list) =>
      suggest(`expect([...x].sort()).toEqual(${list});`, `expect([...x]).toEqualUnordered(${list});`),
    ),
    ...['y', "['a', ...y]", "['a', , 'b']", '[[1, 2]]'].map((list) =>
      suggest(`expect([...x].sort()).toEqual(${list});`, `expect([...x]).toEqualUnordered(${list}, { deep: false });`),
    ),
    suggest("expect(x.toSorted()).not.toEqual(['a']);", "expect(x).not.toEqualUnordered(['a']);"),
    suggest("expect(x.slice().sort()).not.toEqual(['a']);", "expect(x.slice()).not.toEqualUnordered(['a']);"),
    suggest(
      'expect(x.sort((a, b) => a.id - b.id)).toStrictEqual(y);',
      'expect(x).toEqualUnordered(y, { deep: false, strict: true });',
    ),
    suggest('expect(x.sort(byId)).toMatchObject(y);', 'expect(x).toEqualUnordered(y, { deep: false, partial: true });'),
    suggest('expect(x.sort(f)).toEqual(y.sort(f));', 'expect(x).toEqualUnordered(y, { deep: false });'),
    suggest("expect([...x].sort().map(f)).toEqual(['a']);", "expect([...x].map(f)).toEqualUnordered(['a']);"),
    suggest(
      "function f(Object) { expect(Object.keys(x).sort()).toEqual(['a']); }",
      "function f(Object) { expect(Object.keys(x)).toEqualUnordered(['a']); }",
    ),
  ],
  'a sort outside the assertion is reported, and stays': [
    ...['const y = [...x].sort();', 'const w = x.toSorted(), y = w.map(f);', 'y.sort(); x.sort();'].map((before) =>
      keepSort(`${before} expect(y).toEqual(['a']);`, `${before} expect(y).toEqualUnordered(['a']);`),
    ),
    keepSort(
      'const y = z.sort(), w = [...y]; expect(x.sort()).toEqual(w);',
      'const y = z.sort(), w = [...y]; expect(x).toEqualUnordered(w, { deep: false });',
    ),
  ],
  'a test of an order is left alone': [
    'expect(x).toEqual(y.sort());',
    'expect(x).toEqual([...x].sort());',
    'expect([...x].sort()).toEqual(x);',
    'const y = x.toSorted(); expect(y).toEqual(x);',
    'expect([...x].sort()).toEqual(mergeSort(y));',
    'expect(sortBy(x, f)).toEqual(y);',
    'expect(sort(x)).toEqual(y);',
    'expect(x.sortByName()).toEqual(y);',
    'expect(semver.sort(x)).toEqual(y);',
    'expect(R.sort(f, x)).toEqual(y);',
    "expect(query.sort('name')).toEqual(y);",
    'expect(x.sort(semver.compare)).toEqual(y);',
    'expect(x.sort((a, b) => api.compare(a, b))).toEqual(y);',
    "import { byRank } from './rank'; expect(x.sort(byRank)).toEqual(y);",
    'const f = (a, b) => b - a; expect([1, 2].sort(f)).toEqual([2, 1]);',
    'expect(x.sort((a, b) => a.rank - b.rank).map((row) => row.id)).toEqual(y);',
  ],
  "the sort of the user's own class is left alone": [
    "expect(new Plan().sort()).toEqual(['a']);",
    "const plan = new Plan(); expect(plan.sort()).toEqual(['b', 'a']);",
    "import { Set } from './set'; const plan = new Set(); expect(plan.toSorted()).toEqual(['a']);",
    "let plan; beforeEach(() => { plan = new graphs.Plan(); }); expect(plan.sort()).toEqual(['a']);",
    "const build = async () => { return { plan: new Plan() }; }; const { plan } = await build(); expect(plan.sort()).toEqual(['a']);",
    "const plan = new Plan(); const steps = plan.sort(); expect(steps).toEqual(['a']);",
    "class Plan {} const plan: Plan = load(); expect(plan.sort()).toEqual(['a']);",
    'const plan = new Plan(); expect(x.sort()).toEqual(plan.sort());',
  ],
  'a list that such an instance gives is still a list': [
    'const plan = new Plan(); expect(plan.steps#)',
    'const plan = new Plan(); expect(plan.list()#)',
    'const x = new Array(1); expect(x#)',
    'type Plan = string[]; const plan: Plan = load(); expect(plan#)',
    'for (const x of new Plan()) expect(x#)',
  ].map((head) =>
    suggest(`${head.replace('#', '.sort()')}.toEqual(['a']);`, `${head.replace('#', '')}.toEqualUnordered(['a']);`),
  ),
  'what does not compare two lists is left alone': [
    "expect(x.sort().join()).toEqual('a,b');",
    "expect(x.sort()[0]).toEqual('a');",
    'expect(x.sort()).toBe(x);',
    'expect(x.sort()).toEqual(expect.any(Array));',
    'expect(x.sort()).toEqual(expect.not.arrayContaining(y));',
    'expect((x.sort)()).toEqual(y);',
    'expect(x.sort()).toEqual();',
    'expect(...x.sort()).toEqual(y);',
  ],
  'arrayContaining beside a length that equals its count gets a suggestion': [
    ...[
      'expect(rows).toHaveLength(2);',
      'expect(rows.length).toBe(2);',
      'expect(rows!.length).toEqual(2);',
      'expect(rows?.length).toStrictEqual(2);',
    ].flatMap((length) => [
      merge(`go();\n${length}\n${containing}`, `go();\n${unordered}`),
      merge(`${containing}\n${length}`, unordered),
    ]),
    merge(
      'go();\nexpect(x).toHaveLength(y.length); // why\nexpect(x).toEqual(expect.arrayContaining(y));',
      'go();\n // why\nexpect(x).toEqualUnordered(y, { deep: false });',
    ),
    merge(`expect(rows, 'why').toHaveLength(2); ${containing}`, `expect(rows, 'why').toHaveLength(2); ${unordered}`),
    merge(`${containing}\nexpect(rows).toHaveLength(2)\n;[a] = b`, `${unordered}\n;[a] = b`),
  ],
  'the length stays in a test that counts its assertions': [
    merge(
      `expect.assertions(2); expect(rows).toHaveLength(2); ${containing}`,
      `expect.assertions(2); expect(rows).toHaveLength(2); ${unordered}`,
    ),
  ],
  'any other length is left alone': [
    `expect(rows).toHaveLength(3); ${containing}`,
    `expect(rows).not.toHaveLength(2); ${containing}`,
    `expect(rows.length).toBeGreaterThanOrEqual(2); ${containing}`,
    `expect(others).toHaveLength(2); ${containing}`,
    `expect(rows).toHaveLength(2); rows.push(c); ${containing}`,
    `expect(rows).toHaveLength(2); const c = await add(); ${containing}`,
    `if (c) expect(rows).toHaveLength(2); ${containing}`,
    'expect(x).toHaveLength(2); expect(x).toEqual(expect.arrayContaining([a, ...b]));',
    'expect(x).toHaveLength(2); expect(x).not.toEqual(expect.arrayContaining([a, b]));',
  ],
});

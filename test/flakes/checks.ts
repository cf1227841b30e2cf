// Checks as a user would type them, to be run as they are and through each compiler.

/** Right checks. Each gives `undefined` or another falsy value, and must pass. */
const PASSING = [
  // They assert.
  '() => expect(none.find(Boolean)).toBe(undefined)',
  '() => { expect(zero).toBe(0); return zero; }',
  'async () => { expect(await load(0)).toBe(0); return none[0]; }',
  'async () => { const rows = await load(none); expect(rows).toEqual([]); return rows.length; }',
  '() => { assert(zero === 0); return zero; }',
  '() => { assert.equal(zero, 0); return zero; }',
  'async () => { assert.equal(await load(0), 0); return null; }',
  '() => { strict.deepEqual(none, []); return none.at(0); }',
  '() => { strictEqual(zero, 0); return zero; }',
  '() => { assertUnorderedEqual(none, []); return none.length; }',
  '() => { expectNone(none); return none.length; }',
  '() => { chained.should.be.empty; return zero; }',
  '() => load(0).then((count) => { expect(count).toBe(0); return count; })',
  "() => { const url = 'http://a'; expect(url).toBeTruthy(); return zero; }",
  `() => { const quote = /['"/]/; expect(quote).toBeTruthy(); return ''; }`,
  '() => { const half = zero / 2; expect(half).toBe(0); return half / 2; }',
  // They throw, or call what may.
  '() => {}',
  '() => verify()',
  '() => service.verify(none.find(Boolean))',
  '() => service?.verify()',
  '() => service.verify?.()',
  '() => service.get().verify()',
  '() => findings()',
  '() => access(".")',
  '() => void none.pop()',
  'async () => verify()',
  'async () => await load(undefined)',
  'async () => { await service.findOne(); }',
  'async () => { await service.findOne(); return await load(undefined); }',
  'async () => { try { return await load(undefined); } finally { verify(); } }',
  'async () => (zero ? verify() : await load(undefined))',
  'async () => { await service.findOne(); return zero ? await load(undefined) : await verify(); }',
  'async () => none.length === 0 && (await load(undefined))',
  'function () { return verify(); }',
  'async () => { for (const one of [1, 2]) { if (one > 1) break; await load(one); continue; } }',
  '() => new Promise((resolve) => { resolve(undefined); })',
  '() => service.findOne().then(verify)',
  '() => service.findOne().then(() => {})',
  '() => service.findOne().then(() => undefined)',
  '() => Promise.resolve(undefined)',
  '() => load(undefined).finally(() => zero)',
  '() => (zero ? verify() : zero > 1 ? verify() : service.verify())',
  '() => none.length === 0 && verify()',
  "() => { if (zero) throw new Error('return zero'); }",
  "() => { if (!zero) return\n throw new Error('a') }",
  '() => { if (!zero) return verify()\n verify() }',
  '() => { if (zero) return false; verify(); }',
  '() => { none.forEach((one) => { return one; }); }',
  '() => { function inner() { return zero; } const other = () => { return zero; }; inner(); other(); }',
  '() => { const row = { get id() { return zero; }, return: zero }; verify(row.return); }',
  '() => { /* return zero; */ verify(); // return zero\n}',
  `() => { verify(\`\${\`}\`} return zero; \`); }`,
];

/** Predicates that have not found what they look for. Each must fail. */
const FAILING = [
  ...['null', 'zero', "''", 'NaN', 'undefined', 'none.length', 'none[0]', 'row.id', 'row?.owner?.id'].map(
    (value) => `() => ${value}`,
  ),
  ...['find(Boolean)', 'at(0)', 'pop()', 'shift()'].map((call) => `() => none.${call}`),
  ...['includes(1)', 'some(Boolean)', 'has(1)', 'first()', 'executeTakeFirst()'].map(
    (call) => `() => row.list?.${call}`,
  ),
  '() => new Map().get(1)',
  "() => 'a'.match(/b/)",
  '() => findJob()',
  '() => service.findOne(...none)',
  '() => load(null)',
  '() => service.findOne()',
  'async () => service.findOne()',
  'async () => await service.findOne()',
  'async () => (await service.findOne())',
  'async () => (await load(none)).find(Boolean)',
  'async () => (await load(none))[0]',
  'async () => { const job = await load(undefined); return job; }',
  'async () => { await load(0); return await service.findOne(); }',
  'async function () { for (const one of await load(none)) { if (one) { return one; } } }',
  'async () => { if (await load(0)) return 1; }',
  'async () => (zero ? await verify() : await service.findOne())',
  'async () => (zero ? await verify() : none[0])',
  'async () => row.id && (await verify())',
  'async () => { await load(0); return zero === 0 && none[0]; }',
  'function named() { return none.find(Boolean); }',
  '({ check() { return none[0]; } }).check',
  '() => { if (zero) return true; }',
  '() => { try { verify(); } catch { verify(); } switch (zero) { case 0: return none[0]; } }',
  '() => { verify()\n return none\n .find(Boolean)\n }',
  '() => load(none).then((jobs) => jobs.find(Boolean))',
  '() => service.findOne().catch(verify)',
  '() => Promise.resolve(none[0])',
  '() => row.id && verify()',
  '() => none.length === 0 && none[0]',
  '() => verify() || none[0]',
  '() => (zero ? verify() : undefined)',
  // What only looks like an assertion.
  '() => none.find((one) => one === expectedId)',
  '() => none.find((one) => one.expect === one.shouldRetry())',
  '() => none.find((one) => isSame(one, expect.any(Number)))',
  '() => none.find((one) => service.deepEqual(one, row))',
  '() => assertions.find(Boolean)',
  '() => { const strict = none; return strict.find(Boolean); }',
  "() => none.find((line) => line === 'expect(a)' || /assert(b)/.test(line))",
  '() => { /* expect(a) */ return none[0]; // assert(b)\n}',
];

/** Whether `inEveryOrder` must refuse it, for never looking at the list. */
const IGNORING_THE_LIST = [
  ['() => true', true],
  ['async () => { await load(0); }', true],
  ['function () { return true; }', true],
  ['list => true', false],
  ['async (list) => { await load(list); }', false],
  ['async ([first]) => { await load(first); }', false],
  ['(list = []) => true', false],
  ['async (...args) => { await load(args); }', false],
  ['function () { return arguments[0]; }', false],
];

/** A module of the user's, since compilers rename what is imported. */
export const MODULE = `export const verify = () => {}, findJob = () => {}, findings = () => {}, expectNone = () => {};
  export const load = (value) => Promise.resolve(value), isSame = () => false;`;

/**
 * A module whose `misjudged()` gives the checks that got the wrong verdict.
 * `from` says where `expect`, orderless and `MODULE` are.
 */
export function suite(from) {
  const rows = (cases) => cases.map(([code, wanted]) => `[${JSON.stringify(code)}, ${wanted}, ${code}]`).join(',\n');
  return `import assert, { strictEqual } from 'node:assert';
    import strict from 'node:assert/strict';
    import { access } from 'node:fs/promises';
    import { expect } from '${from.expect}';
    import { assertUnorderedEqual, eventually, inEveryOrder } from '${from.orderless}';
    import { expectNone, findings, findJob, isSame, load, verify } from '${from.module}';
    let none = [], assertions = [], zero = 0, expectedId = 1, row = {}, chained = { should: { be: {} } };
    const service = { verify, findOne: () => load(undefined), get: () => service };
    const waits = [${rows([...PASSING.map((code) => [code, true]), ...FAILING.map((code) => [code, false])])}];
    const orders = [${rows(IGNORING_THE_LIST)}];
    export async function misjudged() {
      const passes = await Promise.all(waits.map((one) =>
        eventually(one[2], { timeout: one[1] ? 2000 : 100, interval: 60000 }).then(
          () => true,
          (error) => !/The check returned/.test(error.message) && error.message,
        )));
      const refusals = await Promise.all(orders.map((one) =>
        load(0).then(() => inEveryOrder([1, 2], one[2])).then(() => false, (error) => error.name === 'UsageError' || error)));
      const verdicts = passes.concat(refusals);
      return waits.concat(orders).filter((one, at) => one[1] !== verdicts[at]).map((one) => one[0]);
    }`;
}

import { expect, test } from 'vitest';
import { linkedProject } from '../../support/project';
import { expectNotes, JEST, VITEST } from '../support/expect-notes';
import { CALLS_SUITE, PRELUDES } from '../support/runner-suites';

const RUNNERS = {
  Vitest: VITEST,
  'Vitest with isolate: false': {
    ...VITEST,
    command: [...VITEST.command, '--no-isolate', '--maxWorkers=1'],
    // The entry is loaded only once, but this set-up file runs before each test file.
    files: {
      'vitest.config.mjs': "export default { test: { setupFiles: ['./setup.mjs'] } };",
      'setup.mjs':
        "import { reorderRows } from 'orderless/reorder/vitest'; import { PGlite } from '@electric-sql/pglite'; reorderRows(PGlite);",
    },
  },
  Jest: JEST,
};

test.each(Object.keys(RUNNERS))(
  'in %s, a failing test lists what was reordered for it, and a pause ends with its test or file',
  (runner) => {
    const { files, ...run } = RUNNERS[runner];
    expectNotes(linkedProject(files), run);
  },
);

test.each([
  ['Vitest', 'a.test.mjs', PRELUDES.vitest, ['vitest', 'run']],
  ['Vitest with jsdom', 'a.test.mjs', PRELUDES.vitest, ['vitest', 'run', '--environment=jsdom']],
  ['Jest', 'a.test.js', PRELUDES.jest, ['jest']],
  [
    'Jest, where they are on from the start',
    'a.test.js',
    PRELUDES.jest,
    ['jest', '--config={"fakeTimers":{"enableGlobally":true}}'],
  ],
])('reorderCalls works under the fake timers of %s', (_, name, prelude, command) => {
  expect(linkedProject({ [name]: prelude + CALLS_SUITE }).succeed(command)).toMatch(/Tests:? +3 passed/);
});

test('in Vitest, tests that run together or are retried get their notes', () => {
  const suite = `${PRELUDES.vitest}
    let runs = 0;
    test('retried', { retry: 1 }, () => expect(reordered([1, 2], 'run-' + ++runs)).toEqual([]));
    test.concurrent('quick', async () => {});
    test.concurrent('slow', async () => {
      pauseReordering()();
      const list = reordered([1, 2], 'slow-list');
      await new Promise((resolve) => setTimeout(resolve, 20));
      expect(list).toEqual([]);
    });`;
  const { output } = linkedProject({ 'a.test.mjs': suite }).run(['vitest', 'run']);
  expect(output.match(/(?<=- )(?:run|slow)-\w+/g)).toEqual(['run-1', 'run-2', 'slow-list']);
});

test("a query has its own line in a file's first five tests that send it, and later the last of those", () => {
  const tests = Array.from({ length: 7 }, () => "test('', async () => expect(await db.query(sql)).toBe(0));");
  const lists = Array.from({ length: 7 }, () => "test('', () => expect(reordered([1, 2])).toBe(0));");
  const suite = `${PRELUDES.vitest} import { PGlite } from '@electric-sql/pglite'; reorderRows(PGlite);
    const [db, sql] = [new PGlite(), 'select id from t']; await db.exec('create table t as select generate_series(1, 3) id');
    ${[...tests, ...lists].join('\n')}`;
  const { output } = linkedProject({ 'a.test.mjs': suite }).run(['vitest', 'run']);
  expect(output.match(/\b(?:earlier )?(?:sent )?from a.test.mjs:\d+/g)).toEqual([
    ...[3, 4, 5, 6, 7].map((line) => `sent from a.test.mjs:${line}`),
    ...[7, 7].map((line) => `earlier sent from a.test.mjs:${line}`),
    ...[10, 11, 12, 13, 14, 15, 16].map((line) => `from a.test.mjs:${line}`),
  ]);
});

test('in Vitest with isolate: false and no set-up file, a pause still ends with its test or its file', () => {
  const suite = `${PRELUDES.vitest}
    test('pauses', () => void expect([reordered([1, 2])[0], pauseReordering()][0]).toBe(2));
    test('is on again', () => expect(reordered([1, 2])).toEqual([2, 1]));`;
  const skipped = `${PRELUDES.vitest} pauseReordering(); test.skip('never runs', () => {}); /* Being the largest, it runs first. ${'.'.repeat(999)} */`;
  const project = linkedProject({ 'a.test.mjs': skipped, 'b.test.mjs': suite, 'c.test.mjs': suite });
  expect(project.succeed(['vitest', 'run', '--no-isolate', '--maxWorkers=1', '--no-cache'])).toMatch(/Tests +4 passed/);
});

test('in Jest, the entry survives resetModules, and says where it belongs', () => {
  const project = linkedProject({
    'a.test.js': `${PRELUDES.jest} test('again', () => {
      jest.resetModules();
      expect(require('orderless/reorder/jest').reordered([1, 2], 'after-reset')).toEqual([]);
    });`,
  });
  expect(project.run(['jest']).output.match(/^ +- after-reset/gm)).toHaveLength(1);
  expect(project.run(['jest', '--setupFiles', 'orderless/reorder/jest']).output).toContain(
    'in setupFilesAfterEnv, not in setupFiles',
  );
});

test('the ESM and CommonJS builds share their pauses and batches', () => {
  const script = `import { createRequire } from 'node:module'; import * as esm from 'orderless/reorder';
    const cjs = createRequire(import.meta.url)('orderless/reorder');
    const first = await Promise.race([esm.reorderCalls(async () => 'esm')(), cjs.reorderCalls(async () => 'cjs')()]);
    esm.pauseReordering();
    console.log(first, cjs.reordered([1, 2]).join());`;
  expect(linkedProject({ 'a.mjs': script }).succeed(['node', 'a.mjs'])).toBe('cjs 1,2\n');
});

test('the functions keep their types', () => {
  const source = `import { expectTypeOf, vi } from 'vitest';
    import { PGlite } from '@electric-sql/pglite';
    import { reorderCalls, reordered, reorderRows } from 'orderless/reorder/vitest';
    const mock = vi.fn(async (name: string) => name.length);
    expectTypeOf(reorderCalls(mock)).toEqualTypeOf<typeof mock>();
    const generic = reorderCalls(async <T,>(value: T) => value);
    expectTypeOf(generic('a' as const)).toEqualTypeOf<Promise<'a'>>();
    expectTypeOf(reordered([1, 2] as readonly number[])).toEqualTypeOf<number[]>();
    reorderRows(PGlite, { ignore: ['a', /b/], onReorder: ({ reason }) => expectTypeOf(reason).toEqualTypeOf<'unordered' | 'tied' | 'picked'>() })();
    // @ts-expect-error
    reorderCalls(Promise.resolve());`;
  const flags = [
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--target',
    'es2022',
    '--module',
    'nodenext',
    '--types',
    'node',
  ];
  expect(linkedProject({ 'a.mts': source }).run(['tsc', ...flags, 'a.mts'])).toEqual({ status: 0, output: '' });
});

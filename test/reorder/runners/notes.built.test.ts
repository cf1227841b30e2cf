import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { linkedProject } from '../../support/project';
import { CALLS_SUITE, NOTES_SUITE, PRELUDES } from '../support/runner-suites';

const LIST_NOTE = (file) => `orderless reordered this, so the test may rely on an order that is not promised:
  - list-pods
    unordered: it was given to reordered() (from ${file}:6)
If the order of the list matters, sort it in the code that reads it.
If it does not, assert without order, as with toEqualUnordered.
To see whether reordering is the cause, run the test with ORDERLESS_REORDER=off.`;

const RUNNERS = {
  Vitest: {
    prelude: PRELUDES.vitest,
    ending: 'mjs',
    command: ['vitest', 'run', '--reporter=default', '--reporter=json'],
  },
  'Vitest with isolate: false': {
    prelude: PRELUDES.vitest,
    ending: 'mjs',
    command: ['vitest', 'run', '--no-isolate', '--maxWorkers=1', '--reporter=default', '--reporter=json'],
    // The entry is then loaded once, as it is from a real node_modules.
    files: {
      'vitest.config.mjs': "export default { test: { setupFiles: ['./setup.mjs'] } };",
      'setup.mjs':
        "import { reorderRows } from 'orderless/reorder/vitest'; import { PGlite } from '@electric-sql/pglite'; reorderRows(PGlite);",
    },
  },
  Jest: { prelude: PRELUDES.jest, ending: 'cjs', command: ['jest', '-i', '--json', '--testRegex=test.cjs$'] },
};

describe.each(Object.keys(RUNNERS))('%s', (runner) => {
  const { prelude, ending, command, files } = RUNNERS[runner];

  test('a failing test, and no other, lists what was reordered for it, and a pause ends with its test or file', () => {
    const names = ['a', 'b'].map((name) => `${name}.test.${ending}`);
    const project = linkedProject({
      ...files,
      ...Object.fromEntries(names.map((name) => [name, prelude + NOTES_SUITE])),
    });
    const { output } = project.run([...command, '--outputFile=report.json']);
    const { testResults } = JSON.parse(readFileSync(join(project.folder, 'report.json'), 'utf8'));
    expect(testResults).toHaveLength(2);

    for (const { name, assertionResults } of testResults) {
      const failed = assertionResults.filter(({ status }) => status !== 'passed');
      const messages = Object.fromEntries(
        failed.map(({ title, failureMessages }) => [title, failureMessages.join('\n')]),
      );
      const listed = Object.entries(messages).map(([title, message]) => [
        title,
        message.match(/(?<=^ *- )[a-z]+-\w+$/gm)?.join(),
      ]);
      expect(Object.fromEntries(listed)).toStrictEqual({
        plain: undefined,
        list: 'list-pods',
        many: 'many-1,many-7,many-6,many-5,many-4',
        calls: 'calls-locate',
        asserted: 'asserted-list',
        thrown: 'thrown-list',
        late: 'late-list',
        inside: 'inside-list',
        outside: undefined,
      });
      const note = LIST_NOTE(name.slice(project.folder.length + 1));
      expect(messages.list).toContain(note);
      expect(output.replace(/^ +/gm, '')).toContain(note.replace(/^ +/gm, ''));
      expect(messages.many).toContain('and 2 more');
      expect(messages.inside).toContain('before the test started');
      expect(messages.calls).toContain('use what Promise.all returns');
    }
    expect(output).not.toContain('- passes-list');
  });
});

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
    const generic = reorderCalls(async <T>(value: T) => value);
    expectTypeOf(generic('a' as const)).toEqualTypeOf<Promise<'a'>>();
    expectTypeOf(reordered([1, 2] as readonly number[])).toEqualTypeOf<number[]>();
    reorderRows(PGlite, { ignore: ['a', /b/], onReorder: ({ reason }) => expectTypeOf(reason).toEqualTypeOf<'unordered' | 'tied'>() })();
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

// The built package under each kind of fake timers, switched on before it is loaded and after.
import { expect, test } from 'vitest';
import { linkedProject } from '../support/project';

/** `load` gives the package, `fake` switches the fake timers on, and `now` reads a clock that they leave alone. */
const waits = (when) => `async () => {
  ${when === 'before' ? 'fake();' : ''}
  const { consistently, eventually } = await load();
  ${when === 'after' ? 'fake();' : ''}
  const start = now();
  let attempts = 0;
  await eventually(() => ++attempts === 3, { interval: 20, timeout: 60_000 });
  await consistently(() => true, { duration: 30, interval: 60_000 });
  const { message } = await eventually(() => false, { timeout: 30, interval: 0 }).catch((error) => error);
  if (!message.includes('Timed out after 30 ms')) throw new Error(message);
  if (now() - start < 90) throw new Error('It did not wait.');
}`;

const NOW = "const now = () => require('node:perf_hooks').performance.now();";

test.each(['before', 'after'])("node:test's mock timers, on %s the import, and the process then ends", (when) => {
  const source = `const { mock, test } = require('node:test'); ${NOW}
    const [load, fake] = [() => import('orderless'), () => mock.timers.enable()];
    test('waits', ${waits(when)});
    process.on('exit', () => console.log(now() < 50_000 ? 'ended early' : 'was kept alive'));`;
  const output = linkedProject({ 'a.cjs': source }).succeed(['node', '--test-reporter=tap', 'a.cjs']);
  expect(output).toContain('# pass 1');
  expect(output).toContain('ended early');
});

test.each([
  ['modern', {}],
  ['legacy', { legacyFakeTimers: true }],
])("Jest's %s fake timers, on for the whole project or in a test", (_, kind) => {
  const source = (when, fake) => `${NOW}
    const [load, fake] = [() => require('orderless'), () => { ${fake} }];
    test('waits', ${waits(when)});
    afterEach(() => expect(jest.getTimerCount()).toBe(0));`;
  const project = linkedProject({
    'jest.config.json': { fakeTimers: { ...kind, enableGlobally: true } },
    'before.test.js': source('before', ''),
    'after.test.js': `jest.useRealTimers(); ${source('after', 'jest.useFakeTimers();')}`,
  });
  const output = project.succeed(['jest', '--detectOpenHandles']);
  expect(output).toMatch(/Tests: +2 passed/);
  expect(output).not.toContain('open handle');
});

test("Vitest's fake timers, in Node, jsdom and happy-dom", () => {
  const files = ['node', 'jsdom', 'happy-dom'].flatMap((environment) =>
    ['before', 'after'].map((when) => [
      `${environment}-${when}.test.js`,
      // Vitest would take the whole word, even in a string, for this file's own environment.
      `// @vitest-${'environment'} ${environment}
      import { afterEach, expect, test, vi } from 'vitest';
      const [load, fake, now] = [() => import('orderless'), () => vi.useFakeTimers(), () => vi.getRealSystemTime()];
      test('waits', ${waits(when)});
      afterEach(() => expect(vi.getTimerCount()).toBe(0));`,
    ]),
  );
  expect(linkedProject(Object.fromEntries(files)).succeed(['vitest', 'run'])).toMatch(/Tests +6 passed/);
});

import { expect, test } from 'vitest';
import { linkedProject } from '../../support/project';

test('waiting keeps real time when Jest fakes timers before the package is loaded', () => {
  const source = `test('waits', () => expect(require('orderless').eventually(() => false, { timeout: 20 })).rejects.toThrow(/Timed out/));`;
  const project = linkedProject({ 'jest.config.json': { fakeTimers: { enableGlobally: true } }, 'a.test.js': source });
  expect(project.succeed(['jest'])).toContain('1 passed');
});

test('waiting leaves no timer to keep a script alive', () => {
  const source = `import { consistently, eventually } from 'orderless';
    await eventually(() => true, { timeout: 60_000 });
    await eventually(() => false, { timeout: 5, interval: 60_000 }).catch(() => {});
    await consistently(() => false, { duration: 60_000 }).catch(() => {});
    await consistently(() => true, { duration: 5, interval: 60_000 });
    await eventually(() => false, { timeout: 60_000, signal: AbortSignal.timeout(5) }).catch(() => {});
    console.log(process.getActiveResourcesInfo().filter((resource) => resource === 'Timeout').length);`;
  expect(linkedProject({ 'wait.mjs': source }).succeed(['node', 'wait.mjs'])).toBe('0\n');
});

import { expect, test } from 'vitest';
import { launch } from '../../src/find/launch';
import { isRunning } from './projects';

test('a command that hangs is ended as failed, with all that it started', async () => {
  const command = ['sh', '-c', 'sleep 300 & echo $!; wait'];
  const { exitCode, output } = await launch(command, {}, new AbortController().signal, () => {}, 1000);
  expect([exitCode, output]).toEqual([1, expect.stringMatching(/^\d+\n$/)]);
  expect(isRunning(output.trim())).toBe(false);
});

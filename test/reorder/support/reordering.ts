import { onTestFinished, vi } from 'vitest';
import { pauseReordering, reorderRows } from '../../../src/reorder';

/** Turns reordering on until the test ends, and gives the list of what `onReorder` is told. */
export function reorderDuringTest(driver, options) {
  const told = [];
  onTestFinished(reorderRows(driver, { onReorder: (reordering) => told.push(reordering), ...options }));
  return told;
}

export async function whilePaused(run) {
  const resume = pauseReordering();
  try {
    return await run();
  } finally {
    resume();
  }
}

/** Sets ORDERLESS_REORDER until the test ends. */
export function setOrder(setting) {
  vi.stubEnv('ORDERLESS_REORDER', setting);
  onTestFinished(() => vi.unstubAllEnvs());
}

export const idsOf = (rows) => rows.map(({ id }) => Number(id)).join('');

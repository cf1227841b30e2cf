import { afterAll, beforeEach, expect, onTestFinished, type TestContext } from 'vitest';
import * as plain from '../index';
import { state } from '../state';
import { noteOn, stackWithNote } from './note';
import { TestLog } from './test-log';

type Task = TestContext['task'];

state.log ??= new TestLog();
const { log } = state;

function suitesOf({ suite, file }: Pick<Task, 'suite' | 'file'>): object[] {
  return suite ? [...suitesOf(suite), suite] : [file];
}

/** A test that is retried keeps the errors of its earlier runs, so the note goes on the first that is new. */
function endTest(key: object, { result }: Task, earlierErrors: number): void {
  const error = result?.errors?.[earlierErrors];
  const entries = log.endTest(key, error !== undefined);
  if (!error || entries.length === 0) return;
  const note = noteOn(entries);
  if (error.stack) error.stack = stackWithNote(error.stack, error.message, note);
  error.message = `${error.message}\n\n${note}`;
}

/** The file in which this module was last used, the last for which it registered hooks, and the last that ran them. */
let currentFile: unknown;
let hookedFile: unknown;
let workingFile: unknown;

/** A file never runs our `afterAll` if its tests are all skipped, or if it first used this module inside a test. */
function endPastFile(): void {
  if (log.isInTest) return;
  const file = expect.getState().testPath;
  if (file === currentFile) return;
  currentFile = file;
  log.endFile();
}

/** Gives false if no test is running. */
function hookRunningTest(): boolean {
  const key = {};
  try {
    onTestFinished(({ task }) => endTest(key, task, 0));
  } catch {
    return false;
  }
  log.startTest(key, []);
  return true;
}

/**
 * With `isolate: false` this module is loaded once for many files, so each function makes sure of the current file's
 * hooks.
 */
function hookFile(): void {
  endPastFile();
  const file = currentFile;
  if (file === workingFile || log.isInTest) return;
  if (hookRunningTest() || file === hookedFile) return;
  hookedFile = file;
  // A timeout of 0 spares each test two timers.
  beforeEach(({ task, onTestFinished }) => {
    const earlierErrors = task.result?.errors?.length ?? 0;
    workingFile = file;
    log.startTest(task, suitesOf(task));
    onTestFinished(() => endTest(task, task, earlierErrors), 0);
  }, 0);
  afterAll(() => {
    log.endFile();
    hookedFile = workingFile = undefined;
  });
}

state.endPastFile = endPastFile;
hookFile();

/**
 * From now on, a database driver's results come in another order that the query allows. A failing test's output lists
 * the queries that were reordered. It ends with the test file, or when the function that it returns is called.
 *
 * @example
 * // a set-up file
 * import pg from 'pg';
 * reorderRows(pg);
 */
export const reorderRows: typeof plain.reorderRows = (driver, options) => {
  hookFile();
  const undo = plain.reorderRows(driver, options);
  log.atEndOfFile(undo);
  return undo;
};

/**
 * A copy of a list in another order, for a fake of any source that promises none. A failing test's output lists it.
 *
 * @example
 * const listPods = async () => reordered([web, worker], 'pods');
 */
export const reordered: typeof plain.reordered = (list, name) => {
  hookFile();
  return plain.reordered(list, name);
};

/**
 * The same function, but calls that overlap settle in another order. A failing test's output lists it.
 *
 * @example
 * const isTaken = reorderCalls(vi.fn(async (name) => name === 'ann'), 'isTaken');
 */
export const reorderCalls: typeof plain.reorderCalls = (fn, name) => {
  hookFile();
  return plain.reorderCalls(fn, name);
};

/**
 * Stops all reordering until the function that it returns is called, or the test ends. Outside a test, it ends with the
 * file.
 *
 * @example
 * test('not yet mended', async () => {
 *   pauseReordering();
 * });
 */
export function pauseReordering(): () => void {
  hookFile();
  const resume = plain.pauseReordering();
  log.atEndOfTest(resume);
  return resume;
}

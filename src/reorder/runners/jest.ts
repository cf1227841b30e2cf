import { UsageError } from '../../shared/errors';
import { isObject } from '../../shared/kinds';
import * as plain from '../index';
import { state } from '../state';
import { noteOn, stackWithNote } from './note';
import { TestLog } from './test-log';

export { reorderCalls, reordered } from '../index';

interface Block {
  readonly parent?: Block;
}

/** Jest has no public way to reach a test's errors. This is the part of jest-circus's state that holds them. */
interface Circus {
  readonly hasStarted: boolean;
  /** Each is what was thrown, or a pair of that and an error that shows where the test is. */
  readonly currentlyRunningTest: (Block & { readonly errors: unknown[] }) | null | undefined;
}

type Hook = (run: () => void) => void;

function findCircus(): Circus | undefined {
  const key = Object.getOwnPropertySymbols(globalThis).find(({ description }) => description === 'JEST_STATE_SYMBOL');
  return key && (globalThis as Record<symbol, Circus>)[key];
}

function suitesOf({ parent }: Block): object[] {
  return parent ? [...suitesOf(parent), parent] : [];
}

/** A copy, since the test may have thrown an error that it shares with others. */
function withNote(thrown: unknown, note: string): unknown {
  if (!isObject(thrown) || typeof thrown.stack !== 'string') return undefined;
  const message = String(thrown.message);
  const stack = stackWithNote(thrown.stack, message, note);
  // Of an error from node:assert, Jest prints a message of its own, and then the stack without the error's message.
  const isRewritten = thrown.code === 'ERR_ASSERTION' || thrown.name === 'AssertionError';
  return Object.create(Object.getPrototypeOf(thrown), {
    ...Object.getOwnPropertyDescriptors(thrown),
    name: { value: thrown.name, writable: true, configurable: true },
    message: { value: isRewritten ? message : `${message}\n\n${note}\n`, writable: true, configurable: true },
    stack: { value: stack, writable: true, configurable: true },
  });
}

/** What is no error, such as the text of a timeout, is followed by the note as a failure of its own. */
function addNote(errors: unknown[], note: string): void {
  const [first] = errors;
  const noted = withNote(Array.isArray(first) ? first[0] : first, note);
  if (noted === undefined) errors.push(Object.assign(new Error(note), { stack: note }));
  else errors[0] = Array.isArray(first) ? [noted, first[1]] : noted;
}

function hookFile(): TestLog {
  const { beforeEach, afterEach, afterAll } = globalThis as Partial<
    Record<'beforeEach' | 'afterEach' | 'afterAll', Hook>
  >;
  const circus = findCircus();
  if (!beforeEach || !afterEach || !afterAll || !circus || circus.hasStarted) {
    throw new UsageError(
      "orderless/reorder/jest needs Jest's global hooks and its default test runner, before the tests start. " +
        'Import it at the top of a file in setupFilesAfterEnv, not in setupFiles. ' +
        "With injectGlobals: false, import from 'orderless/reorder'.",
    );
  }
  const log = new TestLog();
  beforeEach(() => {
    const test = circus.currentlyRunningTest;
    if (test) log.startTest(test, suitesOf(test));
  });
  afterEach(() => {
    const test = circus.currentlyRunningTest;
    const entries = test ? log.endTest(test, test.errors.length > 0) : [];
    if (test && entries.length > 0) addNote(test.errors, noteOn(entries));
  });
  afterAll(() => log.endFile());
  return log;
}

// After `jest.resetModules()` this module is loaded again, and the file already has its hooks.
state.log ??= hookFile();
const { log } = state;

/**
 * From now on, a database driver's results come in another order that the query allows. A failing test's output lists
 * the queries that were reordered. It ends with the test file, or when the function that it returns is called.
 *
 * @example
 * // a file in setupFilesAfterEnv
 * reorderRows(require('pg'));
 */
export const reorderRows: typeof plain.reorderRows = (driver, options) => {
  const undo = plain.reorderRows(driver, options);
  // Jest shares a native module with the next test file, which may not have asked for this.
  log.atEndOfFile(undo);
  return undo;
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
  const resume = plain.pauseReordering();
  log.atEndOfTest(resume);
  return resume;
}

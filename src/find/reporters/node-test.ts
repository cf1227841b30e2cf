import { resolve } from 'node:path';
import type { Emit } from '../protocol';
import { Results } from './results';

interface TestEvent {
  readonly type: string;
  readonly data: {
    readonly name: string;
    readonly nesting: number;
    readonly file?: string;
    readonly skip?: unknown;
    readonly todo?: unknown;
    readonly message?: string;
    readonly details?: { readonly type?: string; readonly error?: { readonly failureType?: string } };
  };
}

/** Events come in the order of the source, and a test's `start` comes before those of the tests inside it. */
export function nodeTestReporter(emit: Emit): unknown {
  return async function* (events: AsyncIterable<TestEvent>) {
    const results = new Results(emit);
    const titles: string[] = [];
    for await (const { type, data } of events) {
      if (type === 'test:stderr') yield data.message;
      if (type === 'test:start') titles[data.nesting] = data.name;
      if (type !== 'test:pass' && type !== 'test:fail') continue;

      const { name, nesting, file, skip, todo, details } = data;
      const hasFailed = type === 'test:fail' && details?.error?.failureType !== 'subtestsFailed';
      const state = skip || todo ? 'skipped' : hasFailed ? 'failed' : 'passed';
      const result = results.of(file);
      // A file is reported as a test if it has none, or if its process failed.
      if (details?.type === 'suite' || resolve(name) === file) result.isBroken ||= state === 'failed';
      else result.tests.push({ name: [...titles.slice(0, nesting), name].join(' > '), state });
    }
    results.end();
  };
}

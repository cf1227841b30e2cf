import type { Emit, Plan } from '../protocol';

interface JestFile {
  readonly path: string;
  readonly context: { readonly config: { readonly id: string } };
}

interface JestResult {
  readonly testExecError?: unknown;
  readonly testResults: readonly {
    readonly ancestorTitles: string[];
    readonly title: string;
    readonly status: string;
  }[];
}

export function jestReporter(emit: Emit): unknown {
  return class {
    onRunStart = (): void => emit({ type: 'runnerStarted' });
    onRunComplete = (): void => emit({ type: 'runnerEnded' });

    onTestFileResult({ path, context }: JestFile, { testExecError, testResults }: JestResult): void {
      const tests = testResults.map(
        ({ ancestorTitles, title, status }) =>
          ({
            name: [...ancestorTitles, title].join(' > '),
            state: status === 'passed' || status === 'failed' ? status : 'skipped',
          }) as const,
      );
      emit({ type: 'file', file: path, project: context.config.id, isBroken: Boolean(testExecError), tests });
    }
  };
}

/** Jest 30 wants paths and Jest 29 wants `{ test }`. Each passes over the other. */
export function jestFilter({ files }: Plan): unknown {
  return () => ({ filtered: files!.flatMap((test) => [test, { test }]) });
}

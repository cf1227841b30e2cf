import type { Emit } from '../protocol';
import { Results } from './results';

interface Suite {
  readonly type: string;
  readonly parent?: Suite;
  readonly location?: { readonly file: string };
  allTests(): readonly TestCase[];
}

interface TestCase {
  readonly parent: Suite;
  /** The root, the project and the file come first. */
  titlePath(): string[];
  outcome(): 'expected' | 'flaky' | 'unexpected' | 'skipped';
}

const STATES = { expected: 'passed', flaky: 'passed', unexpected: 'failed', skipped: 'skipped' } as const;
const fileOf = (suite: Suite): string => (suite.type === 'file' ? suite.location!.file : fileOf(suite.parent!));

export function playwrightReporter(emit: Emit): unknown {
  return class {
    private readonly results = new Results(emit);
    private root: Suite | undefined;

    onBegin(_config: unknown, root: Suite): void {
      this.root = root;
    }

    onEnd(): void {
      for (const test of this.root?.allTests() ?? []) {
        const [, project, , ...titles] = test.titlePath();
        this.results
          .of(fileOf(test.parent), project)
          .tests.push({ name: titles.join(' > '), state: STATES[test.outcome()] });
      }
      this.results.end();
    }
  };
}

import type { Emit, Plan } from '../protocol';

interface Failable {
  errors(): readonly unknown[];
}

interface TestModule extends Failable {
  readonly moduleId: string;
  readonly project: { readonly name: string };
  readonly children: {
    allSuites(): Iterable<Failable>;
    allTests(): Iterable<{ readonly fullName: string; result(): { readonly state: string } }>;
  };
}

interface Project {
  globTestFiles(...args: unknown[]): Promise<{ testFiles: string[] }>;
}

interface Vitest {
  readonly config: {
    passWithNoTests?: boolean;
    readonly dangerouslyIgnoreUnhandledErrors?: boolean;
    readonly snapshotOptions: { updateSnapshot: string };
  };
  readonly projects: readonly Project[];
}

/** Paths on the command line would add to the user's own filters, and not narrow them. */
function runOnly(files: readonly string[], project: Project): void {
  const { globTestFiles } = project;
  project.globTestFiles = async (...args) => {
    const found = await globTestFiles.apply(project, args);
    return { ...found, testFiles: found.testFiles.filter((file) => files.includes(file)) };
  };
}

export function vitestReporter({ files }: Plan, emit: Emit): unknown {
  return class {
    private ignoresErrors = false;

    onInit({ config, projects }: Vitest): void {
      emit({ type: 'runnerStarted' });
      // Vitest 3 has no flag for this.
      config.snapshotOptions.updateSnapshot = 'none';
      this.ignoresErrors = Boolean(config.dangerouslyIgnoreUnhandledErrors);
      if (!files) return;
      config.passWithNoTests = true;
      for (const project of projects) runOnly(files, project);
    }

    onTestRunEnd(modules: readonly TestModule[], unhandledErrors: readonly unknown[]): void {
      for (const module of modules) {
        const tests = [...module.children.allTests()].map((test) => {
          const { state } = test.result();
          return { name: test.fullName, state: state === 'passed' || state === 'failed' ? state : 'skipped' } as const;
        });
        const isBroken = [module, ...module.children.allSuites()].some((part) => part.errors().length > 0);
        emit({ type: 'file', file: module.moduleId, project: module.project.name, isBroken, tests });
      }
      // A worker that died is one of these errors.
      if (unhandledErrors.length === 0 || this.ignoresErrors) emit({ type: 'runnerEnded' });
    }
  };
}

import type { Emit, FileResult } from '../protocol';

type Test = FileResult['tests'][number];

/** Gathers results by file, for a runner that reports them test by test. */
export class Results {
  private readonly files = new Map<string, { file: string; project: string; isBroken: boolean; tests: Test[] }>();

  constructor(private readonly emit: Emit) {
    emit({ type: 'runnerStarted' });
  }

  of(file = '', project = ''): { isBroken: boolean; readonly tests: Test[] } {
    const key = `${project}\0${file}`;
    if (!this.files.has(key)) this.files.set(key, { file, project, isBroken: false, tests: [] });
    return this.files.get(key)!;
  }

  end(): void {
    for (const result of this.files.values()) this.emit({ type: 'file', ...result });
    this.emit({ type: 'runnerEnded' });
  }
}

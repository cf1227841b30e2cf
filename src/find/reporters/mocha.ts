import { running } from '../preload/lines';
import type { Emit } from '../protocol';
import { Results } from './results';

interface Runnable {
  readonly type?: string;
  readonly file?: string;
  titlePath(): string[];
}

interface Runner {
  on(event: string, listener: (runnable: Runnable) => void): void;
}

const STATES = { pass: 'passed', fail: 'failed', pending: 'skipped' } as const;
const nameOf = (test: Runnable): string => test.titlePath().join(' > ');

/** Mocha's files share a process and may rely on each other, so they always all run. */
export function mochaReporter(emit: Emit): unknown {
  return class {
    constructor(runner: Runner) {
      const results = new Results(emit);
      for (const [event, state] of Object.entries(STATES)) {
        runner.on(event, (test) => {
          if (test.type === 'hook') results.of(test.file).isBroken = true;
          else results.of(test.file).tests.push({ name: nameOf(test), state });
        });
      }
      runner.on('test', (test) => Object.assign(running, { test: nameOf(test) }));
      runner.on('end', () => results.end());
    }
  };
}

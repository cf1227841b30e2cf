import type { Runner } from '../compare/comparison';
import type { Page } from '../report/page';

export interface Verdict {
  readonly pass: boolean;
  /** Says what differs or, after a pass, what matched. Called only when someone will read it. */
  explain(page: Page): void;
}

/** One check, from which its boolean, `assert…` and matcher forms are made. */
export interface Check {
  readonly name: string;
  /** What follows the received value, as messages name it. A last parameter called `options` may be left out. */
  readonly parameters: readonly string[];
  /** Validates its other arguments before `received`, so that a misuse shows whatever was received. */
  run(runner: Runner, received: unknown, ...args: unknown[]): Verdict;
}

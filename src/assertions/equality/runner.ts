export type Tester = (this: unknown, a: unknown, b: unknown, testers: readonly Tester[]) => boolean | undefined;

/** What a test runner lends to a check: its `addEqualityTesters`, and the `equals` that those call. */
export interface Runner {
  readonly testers: readonly Tester[];
  /** The runner's tester for Sets and Maps. Without it, a tester that calls `equals` takes any two Sets for equal. */
  readonly iterableEquality?: Tester | undefined;
  /** Whether the assertion is under `.not`. */
  readonly isNot?: boolean | undefined;
  /** Whether the received value is what a promise was rejected with, under `.rejects`. */
  readonly isRejection?: boolean | undefined;
  readonly equals?: ((a: unknown, b: unknown) => boolean) | undefined;
}

export const NO_RUNNER: Runner = { testers: [] };

/** The verdict of the first tester that has one. */
export function askTesters(actual: unknown, expected: unknown, runner: Runner): boolean | undefined {
  const { testers, equals, iterableEquality } = runner;
  const handed = iterableEquality ? [...testers, iterableEquality] : testers;
  for (const tester of testers) {
    const verdict = tester.call({ equals }, actual, expected, handed);
    if (verdict !== undefined) return verdict;
  }
  return undefined;
}

export type Tester = (this: unknown, a: unknown, b: unknown, testers: readonly Tester[]) => boolean | undefined;

/** What a test runner lends to a check: its `addEqualityTesters`, and the `equals` that those call. */
export interface Runner {
  readonly testers: readonly Tester[];
  readonly equals?: ((a: unknown, b: unknown) => boolean) | undefined;
}

export const NO_RUNNER: Runner = { testers: [] };

/** The verdict of the first tester that has one. */
export function askTesters(actual: unknown, expected: unknown, { testers, equals }: Runner): boolean | undefined {
  for (const tester of testers) {
    const verdict = tester.call({ equals }, actual, expected, testers);
    if (verdict !== undefined) return verdict;
  }
  return undefined;
}

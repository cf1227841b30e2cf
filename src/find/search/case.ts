import type { OrderName, Suite, Trial } from './trial';

/** Under one clock, an order in which a test has failed, and one in which it never has. */
export interface Contrast {
  readonly failing: OrderName;
  readonly passing: OrderName;
  readonly holdsClock: boolean;
}

export type Conclusion =
  /** Each cause is a set of queries that fails the test by itself. There are none if they were not found. */
  | { readonly kind: 'finding'; readonly contrast: Contrast; readonly causes: readonly (readonly string[])[] }
  | { readonly kind: 'failing' | 'flaky' | 'needsClock' };

export interface Observation {
  readonly trial: Trial;
  readonly isRed: boolean;
}

/** A test that has been red, and all that is known of it. */
export class Case<Test> {
  /** It only behaves so when the whole suite runs. */
  needsWholeSuite = false;
  /** The queries of the runs that it has been in. */
  readonly ids = new Set<string>();
  conclusion: Conclusion | undefined;

  constructor(
    readonly test: Test,
    public history: Observation[],
  ) {}

  under(holdsClock: boolean): Observation[] {
    return this.history.filter(({ trial }) => trial.holdsClock === holdsClock);
  }

  contrast(holdsClock: boolean): Contrast | undefined {
    const plain = this.under(holdsClock).filter(({ trial }) => !trial.except);
    const red = plain.filter(({ isRed }) => isRed).map(({ trial }) => trial.order);
    const passing = plain.find(({ trial }) => !red.includes(trial.order))?.trial.order;
    return red[0] && passing && { failing: red[0], passing, holdsClock };
  }

  /** What its runs so far suggest, for a search that was cut short. */
  guess(): Conclusion {
    const contrast = this.contrast(true) ?? this.contrast(false);
    if (contrast) return { kind: 'finding', contrast, causes: [] };
    return { kind: this.history.every(({ isRed }) => isRed) ? 'failing' : 'flaky' };
  }
}

/** Runs the tests of some cases once, and adds to their histories. */
export async function observe<Test>(
  suite: Suite<Test>,
  cases: readonly Case<Test>[],
  trial: Trial,
  purpose: string,
): Promise<void> {
  if (cases.length === 0) return;
  const tests = cases.some(({ needsWholeSuite }) => needsWholeSuite) ? undefined : cases.map(({ test }) => test);
  const { verdicts, ids } = await suite.run(trial, tests, purpose);
  for (const one of cases) {
    const isRed = verdicts.get(one.test);
    if (isRed !== undefined) one.history.push({ trial, isRed });
    for (const id of ids) one.ids.add(id);
  }
}

// All that the search knows of a suite. A test is any value.

/** A number is the seed of a shuffle. */
export type OrderName = 'given' | 'reversed' | `${number}`;

/** The conditions of one run. */
export interface Trial {
  /** Of every query, but for those in `except`. */
  readonly order: OrderName;
  readonly except?: { readonly ids: readonly string[]; readonly order: OrderName };
  readonly holdsClock: boolean;
}

export interface Outcome<Test> {
  /** For each test that ran, whether it is red. */
  readonly verdicts: ReadonlyMap<Test, boolean>;
  /** The queries that gave something to reorder. */
  readonly ids: ReadonlySet<string>;
}

export interface Suite<Test> {
  /** Runs at least these tests, or all. It rejects to end the search. */
  run(trial: Trial, tests: readonly Test[] | undefined, purpose: string): Promise<Outcome<Test>>;
  /** Is told early of tests whose verdict follows the order. */
  suspect(tests: readonly Test[]): void;
}

export function orderIn({ order, except }: Trial, id: string): OrderName {
  return except?.ids.includes(id) ? except.order : order;
}

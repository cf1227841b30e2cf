import { type Plan, plansOf } from './plan';
import type { Dialect } from './scan';
import { withoutValues } from './without-values';

export type Plans = readonly (Plan | undefined)[];

/** In characters of SQL. A full cache is emptied, which costs a test suite one more reading of each query. */
const CAPACITY = 2_000_000;
/** What an entry counts for besides its text. */
const ENTRY_SIZE = 200;

const NOTHING_TO_REORDER: Plans = [];

/** Remembers the plans of recent texts, in bounded memory. */
export class PlanCache {
  readonly #dialect: Dialect;
  readonly #known = new Map<string, Plans>();
  #size = 0;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  /** Empty if no result of the text can be reordered. */
  get(text: string): Plans {
    if (!/select/i.test(text)) return NOTHING_TO_REORDER;
    const known = this.#known.get(text);
    if (known) return known;
    const general = withoutValues(text, this.#dialect);
    const plans = this.#known.get(general) ?? this.#remember(general, this.#read(general));
    return general === text ? plans : this.#remember(text, plans);
  }

  #read(text: string): Plans {
    const plans = plansOf(text, this.#dialect);
    return plans.some(Boolean) ? plans : NOTHING_TO_REORDER;
  }

  #remember(text: string, plans: Plans): Plans {
    const size = text.length + ENTRY_SIZE;
    if (size > CAPACITY) return plans;
    if (this.#size + size > CAPACITY) {
      this.#known.clear();
      this.#size = 0;
    }
    this.#size += size;
    this.#known.set(text, plans);
    return plans;
  }
}

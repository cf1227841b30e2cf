import { type Limits, limitsOf } from './limits';
import { type Plan, plansOf } from './plan';
import type { Dialect } from './scan';
import { withoutValues } from './without-values';

export interface TextPlan {
  /** One for each statement. */
  readonly plans: readonly Plan[];
  /** The id of the first of them that has something to reorder. */
  readonly id: string;
  readonly hasKeys: boolean;
  readonly hasLists: boolean;
  /** Set if the text is one statement, which may be asked for more rows. */
  readonly limits?: Limits | undefined;
}

/** In characters of SQL. A full cache is emptied, which costs a test suite one more reading of each query. */
const CAPACITY = 2_000_000;
/** What an entry counts for besides its text. */
const ENTRY_SIZE = 200;

/** Remembers the plans of recent texts, in bounded memory. */
export class PlanCache {
  readonly #known = new Map<string, TextPlan | null>();
  /** By the text without its values. */
  readonly #shared = new Map<string, TextPlan | null>();
  #size = 0;

  /** With `readsAll`, a text that may give rows has a plan even if nothing in it can be reordered. */
  constructor(
    private readonly dialect: Dialect,
    private readonly readsAll = false,
  ) {}

  /** Gives `null` if no result of the text can be reordered. */
  get(text: string): TextPlan | null {
    const known = this.#known.get(text);
    return known === undefined ? this.#add(text) : known;
  }

  #add(text: string): TextPlan | null {
    if (!(this.readsAll ? /select|returning|pragma|show/i : /select/i).test(text)) return null;
    const general = withoutValues(text, this.dialect);
    let plan = this.#shared.get(general);
    if (plan === undefined) plan = this.#remember(this.#shared, general, this.#read(general));
    // Texts share a plan, but each has its own numbers in its own places.
    const length = plan?.plans.length === 1 ? plan.plans[0]!.tailLength : undefined;
    const limits = length === undefined ? undefined : limitsOf(text, this.dialect, length);
    return this.#remember(this.#known, text, limits ? { ...plan!, limits } : plan);
  }

  #read(text: string): TextPlan | null {
    const plans = plansOf(text, this.dialect);
    const first = plans.find(({ keys, lists }) => keys || lists.length > 0 || this.readsAll);
    const hasKeys = plans.some((plan) => plan.keys?.length);
    return first ? { plans, id: first.id, hasKeys, hasLists: plans.some((plan) => plan.lists.length) } : null;
  }

  #remember(plans: Map<string, TextPlan | null>, text: string, plan: TextPlan | null): TextPlan | null {
    const size = text.length + ENTRY_SIZE;
    if (size > CAPACITY) return plan;
    if (this.#size + size > CAPACITY) {
      this.#known.clear();
      this.#shared.clear();
      this.#size = 0;
    }
    this.#size += size;
    plans.set(text, plan);
    return plan;
  }
}

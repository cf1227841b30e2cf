import type { CallSite } from './call-site';
import type { Watched } from './drivers/driver';
import type { Order } from './order';
import { reorderResult } from './results/reorder-result';
import type { Result } from './results/result';
import type { Plan } from './sql/plan';
import type { Plans } from './sql/plan-cache';
import { isPaused, state } from './state';

export interface Reordering {
  /** A short name made from `source`, the same in every run. `ignore` takes it. */
  readonly id: string;
  /** The SQL, with `?` for each value, and each list of values collapsed. */
  readonly source: string;
  /** `tied` if all that moved were rows that tie on the keys of the ORDER BY. */
  readonly reason: 'unordered' | 'tied';
}

/** What one call of `reorderRows` asked for. */
export interface Settings {
  readonly order: Order;
  readonly ignore: readonly (string | RegExp)[];
  readonly onReorder: ((reordering: Reordering) => void) | undefined;
}

/** A text that is on its way to the database, and that may have results to reorder. */
export class SentQuery implements Watched {
  readonly plans: Plans;
  private readonly text: string;
  private readonly settings: readonly Settings[];
  private readonly site: CallSite = { trace: undefined };

  constructor(text: string, plans: Plans, settings: readonly Settings[]) {
    this.text = text;
    this.plans = plans;
    this.settings = settings;
  }

  get needsKeys(): boolean {
    return this.plans.some((plan) => plan?.keys?.length);
  }

  mayMove(rowCount: number): boolean {
    return rowCount > 1 || this.plans.some((plan) => plan?.lists.length);
  }

  announce(): void {
    state.log?.announce(this.plans.find(Boolean)!.id);
  }

  locate(): void {
    this.site.trace = state.log?.traceFor(this.plans.find(Boolean)!.id);
  }

  reorder(results: readonly (Result | undefined)[]): boolean {
    const order = this.settings.at(-1)?.order;
    // If the counts differ, there is no telling which result is whose.
    if (!order || isPaused() || results.length !== this.plans.length) return false;
    let hasMoved = false;
    for (let at = 0; at < results.length; at++) {
      const plan = this.plans[at];
      const result = results[at];
      if (!plan || !result || this.isIgnored(plan)) continue;
      const moves = reorderResult(result, plan, order);
      if (moves.length === 0) continue;
      hasMoved = true;
      const { id, source } = plan;
      state.log?.add({ id, source, moves, site: this.site });
      for (const { onReorder } of this.settings) {
        onReorder?.({ id, source, reason: moves.every((move) => move === 'ties') ? 'tied' : 'unordered' });
      }
    }
    return hasMoved;
  }

  private isIgnored({ id }: Plan): boolean {
    for (const { ignore } of this.settings) {
      for (const entry of ignore) {
        // Unlike `test`, `search` keeps no position in a global RegExp.
        if (typeof entry === 'string' ? entry === id || this.text.includes(entry) : this.text.search(entry) >= 0)
          return true;
      }
    }
    return false;
  }
}

import type { CallSite } from './call-site';
import type { Watched } from './drivers/driver';
import type { Order } from './order';
import { type ResultMove, reorderResult } from './results/reorder-result';
import type { Result } from './results/result';
import type { Plan } from './sql/plan';
import type { TextPlan } from './sql/plan-cache';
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
export class SentQuery implements Watched, CallSite {
  readonly plan: TextPlan;
  trace: Error | undefined;
  private readonly text: string;
  private readonly settings: readonly Settings[];

  constructor(text: string, plan: TextPlan, settings: readonly Settings[]) {
    this.text = text;
    this.plan = plan;
    this.settings = settings;
  }

  mayMove(rowCount: number): boolean {
    return rowCount > 1 || this.plan.hasLists;
  }

  announce(): void {
    state.log?.announce(this.plan.id);
  }

  locate(): void {
    this.trace = state.log?.traceFor(this.plan.id);
  }

  reorder(results: readonly (Result | undefined)[]): boolean {
    const { settings } = this;
    const { plans } = this.plan;
    // If the counts differ, there is no telling which result is whose.
    if (settings.length === 0 || isPaused() || results.length !== plans.length) return false;
    const { order } = settings[settings.length - 1]!;
    let hasMoved = false;
    for (let at = 0; at < results.length; at++) {
      const plan = plans[at];
      const result = results[at];
      if (!plan || !result || this.isIgnored(plan)) continue;
      const moves = reorderResult(result, plan, order);
      if (moves.length === 0) continue;
      hasMoved = true;
      this.report(plan, moves);
    }
    return hasMoved;
  }

  private report({ id, source }: Plan, moves: readonly ResultMove[]): void {
    state.log?.add({ id, source, moves, site: this });
    for (const { onReorder } of this.settings) {
      onReorder?.({ id, source, reason: moves.every((move) => move === 'ties') ? 'tied' : 'unordered' });
    }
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

// What the SQL drivers share: each text that they send is planned here, and its results are reordered by that plan.
import type { CallSite } from '../call-site';
import { finder } from '../finder';
import { reorderResult } from '../results/reorder-result';
import type { Result } from '../results/result';
import { PlanCache, type TextPlan } from '../sql/plan-cache';
import type { Dialect } from '../sql/scan';
import { state } from '../state';
import type { Found, Hooks } from './driver';
import { patch, propertyOf } from './patch';

/** A text that is on its way to the database, and that may have results to reorder. */
export class SentQuery implements CallSite {
  /** `Result.keysOf` is called only if this has keys. */
  readonly plan: TextPlan;
  trace: Error | undefined;
  private readonly text: string;
  private readonly hooks: Hooks;
  private readonly pgliteMoves = state.pgliteMoves;

  constructor(text: string, plan: TextPlan, hooks: Hooks) {
    this.text = text;
    this.plan = plan;
    this.hooks = hooks;
  }

  /** False if a result with so few rows has nothing to reorder, which spares the work of presenting it. */
  mayMove(rowCount: number): boolean {
    return rowCount > 1 || this.plan.hasLists;
  }

  /** Notes the user's line. To be called while that is on the stack, before or after `reorder`. */
  locate(): void {
    this.trace = state.log?.traceFor(this.plan.id);
  }

  /** For a client's query: whether a PGlite has answered it with rows that are reordered already. */
  get isReorderedByServer(): boolean {
    return state.pgliteMoves !== this.pgliteMoves;
  }

  /** Takes one result for each statement, and says whether anything moved. It throws only what `onReorder` throws. */
  reorder(results: readonly (Result | undefined)[]): boolean {
    const { plans } = this.plan;
    // If the counts differ, there is no telling which result is whose.
    if (results.length !== plans.length) return false;
    let hasMoved = false;
    for (let at = 0; at < results.length; at++) {
      const plan = plans[at]!;
      const result = results[at];
      if (!result) continue;
      const order = this.hooks.orderFor(plan, this.text);
      if (!order && result.rows.length > 1 && this.hooks.isOn()) finder?.leftAlone(plan, 'it is ignored');
      const moves = order && reorderResult(result, plan, order);
      if (!moves?.length) continue;
      hasMoved = true;
      this.hooks.report(plan, moves, this);
    }
    return hasMoved;
  }
}

export class SqlWatcher {
  private readonly hooks: Hooks;
  private readonly cache: PlanCache;

  constructor(dialect: Dialect, hooks: Hooks) {
    this.hooks = hooks;
    this.cache = new PlanCache(dialect, finder !== undefined);
  }

  isOn(): boolean {
    return this.hooks.isOn();
  }

  /** Whether the user's lines are wanted. */
  isRecording(): boolean {
    return state.log !== undefined || finder !== undefined;
  }

  /** Gives `undefined` if the text has nothing to reorder. `place` is where the user sent it from. */
  watch(text: unknown, place = finder?.here()): SentQuery | undefined {
    if (typeof text !== 'string' || !this.isOn()) return undefined;
    const plan = this.cache.get(text);
    if (!plan) return undefined;
    if (place) for (const { id } of plan.plans) place(id);
    return new SentQuery(text, plan, this.hooks);
  }

  /** Patches a method that takes a query and sends it later, from a callback that has lost the user's line. */
  announceCalls(target: object, name: string): () => void {
    const announce = (query: unknown): void => {
      const sent = this.watch(
        typeof query === 'string' ? query : (propertyOf(query, 'text') ?? propertyOf(query, 'sql')),
      );
      if (sent) state.log?.announce(sent.plan.id);
    };
    const isRecording = (): boolean => this.isRecording();
    return patch(
      target,
      name,
      (original) =>
        function (...args) {
          if (isRecording()) announce(args[0]);
          return original.apply(this, args);
        },
    );
  }
}

/** The `patch` of a SQL driver. */
export function watching(dialect: Dialect, patchDriver: (watcher: SqlWatcher) => (() => void)[]): Found['patch'] {
  return (hooks) => patchDriver(new SqlWatcher(dialect, hooks));
}

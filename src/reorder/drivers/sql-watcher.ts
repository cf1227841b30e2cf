// What the SQL drivers share: each text that they send is planned here, and its results are reordered by that plan.

import { patch } from '../../shared/patch';
import type { CallSite } from '../call-site';
import { finder } from '../finder';
import { cutTo, EXTRA_ROWS, type Page, treatmentOf } from '../results/page';
import { reorderResult } from '../results/reorder-result';
import type { Result } from '../results/result';
import { forFirstRows, numberOf, type Request } from '../sql/limits';
import { PlanCache, type TextPlan } from '../sql/plan-cache';
import type { Dialect } from '../sql/scan';
import { state } from '../state';
import type { Found, Hooks } from './driver';
import { propertyOf } from './insides';

export type Widened = Request & { readonly page: Page };

/** A text that is on its way to the database, and that may have results to reorder. */
export class SentQuery implements CallSite {
  trace: Error | undefined;
  /** A driver sets this when it sends what `widened` gave. The page is then cut from the result, whatever happens. */
  page: Page | undefined;
  private keepsRows = false;
  private readonly pgliteMoves = state.pgliteMoves;

  constructor(
    readonly text: string,
    /** `Result.keysOf` is called only if this has keys. */
    readonly plan: TextPlan,
    private readonly hooks: Hooks,
  ) {}

  /** False if a result with so few rows has nothing to reorder, which spares the work of presenting it. */
  mayMove(rowCount: number): boolean {
    return rowCount > 1 || this.plan.hasLists || this.page !== undefined;
  }

  /** What to send in its place, if its limit picks among rows. With `isForOneRow`, the driver takes only the first. */
  widened(values: Request['values'], named?: Request['named'], isForOneRow = false): Widened | undefined {
    const { limits, plans } = this.plan;
    if (!limits) return undefined;
    const mostRows = isForOneRow ? 1 : Number.POSITIVE_INFINITY;
    const request = { text: this.text, values, named };
    const start = limits.offset ? numberOf(limits.offset, request) : 0;
    const end = start + Math.min(limits.limit ? numberOf(limits.limit, request) : mostRows, mostRows);
    const isPage = !Number.isNaN(end) && (start > 0 || Number.isFinite(end));
    const order = isPage && this.hooks.orderFor(plans[0]!, this.text);
    const page = { start, end };
    const treatment = order && treatmentOf(page, order);
    this.keepsRows = treatment === 'keep';
    if (treatment !== 'widen') return undefined;
    const wide = forFirstRows(request, limits, end + EXTRA_ROWS);
    // A spread is slower, and this runs for each query with a limit.
    return { page, text: wide.text, values: wide.values, named: wide.named };
  }

  /** Notes the user's line. To be called while that is on the stack, before or after `reorder`. */
  locate(): void {
    this.trace = state.log?.traceFor(this.plan.id);
  }

  /**
   * Takes one result for each statement, and says whether anything moved. It throws only what `onReorder` throws. If a
   * PGlite has reordered a result since this was sent, that may be the server, and a client only cuts its page.
   */
  reorder(answers: readonly (Result | undefined)[], mayMove = state.pgliteMoves === this.pgliteMoves): boolean {
    const { plans } = this.plan;
    // A widened text is one statement, but MySQL also answers a comment after it.
    const results = this.page && answers.length > 1 ? answers.filter(Boolean) : answers;
    // If the counts differ, there is no telling which result is whose.
    if (results.length !== plans.length) return false;
    let hasMoved = false;
    for (let at = 0; at < results.length; at++) {
      const plan = plans[at]!;
      const result = results[at];
      if (!result) continue;
      const order = mayMove && this.hooks.orderFor(plan, this.text);
      if (!order && this.page) cutTo(result.rows, this.page);
      if (order === undefined && result.rows.length > 1 && this.hooks.isOn()) finder?.leftAlone(plan, 'it is ignored');
      const moves = order ? reorderResult(result, plan, order, this.keepsRows ? 'keep' : this.page) : [];
      if (moves.length === 0) continue;
      hasMoved = true;
      this.hooks.report(plan, moves, this);
    }
    return hasMoved;
  }
}

const SERIALIZABLE = /isolation[^;]{1,20}serializable/i;

export class SqlWatcher {
  private readonly cache: PlanCache;
  /** At that level of isolation, reading a row locks it. A text does not show which level it runs at. */
  private hasSeenSerializable = false;

  constructor(
    dialect: Dialect,
    readonly hooks: Hooks,
  ) {
    this.cache = new PlanCache(dialect, finder !== undefined);
  }

  /** Whether the user's lines are wanted. */
  isRecording(): boolean {
    return state.log !== undefined || finder !== undefined;
  }

  /** Gives `undefined` if the text has nothing to reorder. `place` is where the user sent it from. */
  watch(text: unknown, place = finder?.here()): SentQuery | undefined {
    if (typeof text !== 'string') return undefined;
    const plan = this.hooks.isOn() && this.cache.get(text);
    if (!plan || plan.plans.length > 1) this.hasSeenSerializable ||= SERIALIZABLE.test(text);
    if (!plan) return undefined;
    if (place) for (const { id } of plan.plans) place(id);
    return new SentQuery(text, this.hasSeenSerializable ? { ...plan, limits: undefined } : plan, this.hooks);
  }

  /** Patches a method that takes a query and sends it later, from a callback that has lost the user's line. */
  announceCalls(target: object, name: string): () => void {
    const announce = (query: unknown): void => {
      const sent = this.isRecording() && this.watch(propertyOf(query, 'text') ?? propertyOf(query, 'sql') ?? query);
      if (sent) state.log?.announce(sent.plan.id);
    };
    return patch(target, name, function (original, args) {
      announce(args[0]);
      return original.apply(this, args);
    });
  }
}

/** The `patch` of a SQL driver. */
export function watching(dialect: Dialect, patchDriver: (watcher: SqlWatcher) => (() => void)[]): Found['patch'] {
  return (hooks) => patchDriver(new SqlWatcher(dialect, hooks));
}

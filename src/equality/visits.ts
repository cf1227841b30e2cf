import { checkDepth, WORTH_REMEMBERING } from '../limits';
import { Entry } from '../values/kinds/collections';
import type { Scope } from '../values/scope';

interface Visit {
  readonly actual: object;
  readonly expected: object;
  readonly scope: Scope;
  readonly depth: number;
  readonly stepsBefore: number;
  readonly provisionalBefore: number;
  assumed: boolean;
}

/**
 * The pairs of objects under comparison, and those that were costly. It ends cycles, by assuming that a pair met inside
 * itself is equal, and keeps shared references from being compared over and over.
 */
export class Visits {
  metCycle = false;
  private steps = 0;
  private readonly open: Visit[] = [];
  private readonly results = new Map<object, Map<Scope, Map<object, boolean>>>();
  /** Stored "equal" results that may rest on an assumption. "Not equal" holds whatever was assumed. */
  private readonly provisional: [Map<object, boolean>, object][] = [];

  /** How many levels are open. A Map and its entry are one level. */
  get depth(): number {
    return this.open.length === 0 ? 0 : this.open[this.open.length - 1]!.depth;
  }

  /** Work done for the open pairs, which decides whether their results are worth keeping. */
  countSteps(steps: number): void {
    this.steps += steps;
  }

  recall(actual: object, expected: object, scope: Scope): boolean | undefined {
    for (const visit of this.open) {
      if (visit.actual !== actual || visit.expected !== expected) continue;
      if (visit.scope !== scope && !scope.followsPath) continue;
      visit.assumed = true;
      this.metCycle = true;
      return true;
    }
    return this.results.size === 0 ? undefined : this.results.get(actual)?.get(scope)?.get(expected);
  }

  enter(actual: object, expected: object, scope: Scope): void {
    const depth = this.depth + (actual instanceof Entry ? 0 : 1);
    checkDepth(depth);
    const [stepsBefore, provisionalBefore] = [this.steps, this.provisional.length];
    this.open.push({ actual, expected, scope, depth, stepsBefore, provisionalBefore, assumed: false });
  }

  leave(equal: boolean): boolean {
    const visit = this.open.pop()!;
    if (visit.assumed && !equal) {
      for (const [results, expected] of this.provisional.splice(visit.provisionalBefore)) results.delete(expected);
    }
    if (this.steps - visit.stepsBefore >= WORTH_REMEMBERING) this.store(visit, equal);
    return equal;
  }

  private store({ actual, expected, scope }: Visit, equal: boolean): void {
    const byScope = this.results.get(actual) ?? new Map<Scope, Map<object, boolean>>();
    const results = byScope.get(scope) ?? new Map<object, boolean>();
    this.results.set(actual, byScope.set(scope, results.set(expected, equal)));
    if (equal && this.metCycle) this.provisional.push([results, expected]);
  }
}

import type { Properties } from '../../shared/kinds';
import { checkDepth, MAX_DEPTH, WORTH_REMEMBERING } from '../limits';
import { Entry } from '../values/kinds/collections';
import { isTree } from '../values/links';
import type { Scope } from '../values/scope';

/**
 * Past this depth the values are likely to be entities that refer to each other. Each pair then gets a "first look":
 * a comparison of a few levels only, before the full one.
 */
const DEEP = 32;
/** How many levels a first look reads: enough to reach an id that is itself an object. */
const FIRST_LOOK = 3;

interface Visit {
  readonly actual: Properties;
  readonly expected: Properties;
  readonly scope: Scope;
  /** Levels from the outermost pair. A Map and its entry are one level. */
  readonly depth: number;
  /** Whether something else was found equal on the assumption that this pair is. */
  isAssumed: boolean;
}

/**
 * The pairs of objects under comparison, and the results that were costly. Two things are equal unless a difference can
 * be found, so a pair that is met inside itself, or too far down for the stack, is assumed equal until shown otherwise.
 * "Not equal" holds whatever was assumed; "equal" is provisional until the assumptions are confirmed.
 */
export class Visits {
  /** Whether equality has so far been transitive, so that the first fit for an item is as good as any. */
  isTransitive = true;
  /** The work done so far, which decides whether a result is worth keeping. */
  steps = 0;
  private hasAssumed = false;
  /** During a first look, how many pairs may be open. */
  private horizon = Number.POSITIVE_INFINITY;
  private isDepthChecked = false;
  private readonly open: Visit[] = [];
  private readonly postponed: Visit[] = [];
  private readonly provisional: Visit[] = [];
  private readonly results = new Map<object, Map<Scope, Map<object, boolean>>>();

  /** `compareInside` compares what two objects hold, and comes back to `compare` for the objects among that. */
  constructor(private readonly compareInside: (actual: Properties, expected: Properties, scope: Scope) => boolean) {}

  get depth(): number {
    return this.open.length === 0 ? 0 : this.open[this.open.length - 1]!.depth;
  }

  compare(actual: Properties, expected: Properties, scope: Scope): boolean {
    const known = this.recall(actual, expected, scope);
    if (known !== undefined) return known;
    const visit = { actual, expected, scope, depth: this.depth + (actual instanceof Entry ? 0 : 1), isAssumed: false };
    const { length } = this.open;
    if (length === 0) return this.settle(visit);
    if (length >= this.horizon) return true;
    if (visit.depth > MAX_DEPTH) this.rejectTooDeep(visit);
    // Where scopes follow the path, only the open pairs can show a cycle, so nothing can be put off.
    const isTooFar = !scope.followsPath && length > (this.hasAssumed ? 2 * DEEP : MAX_DEPTH);
    return isTooFar && !this.isLooking ? this.postpone(visit) : this.run(visit);
  }

  private get isLooking(): boolean {
    return this.horizon !== Number.POSITIVE_INFINITY;
  }

  private recall(actual: Properties, expected: Properties, scope: Scope): boolean | undefined {
    for (const visit of this.open) {
      if (visit.actual !== actual || visit.expected !== expected) continue;
      if (visit.scope === scope || scope.followsPath) return this.assume(visit);
    }
    return this.results.size === 0 ? undefined : this.results.get(actual)?.get(scope)?.get(expected);
  }

  /** Compares the outermost pair, then those that were put off, and starts again if any of those was not equal. */
  private settle(root: Visit): boolean {
    this.isDepthChecked = false;
    for (;;) {
      let isConfirmed = false;
      try {
        if (!this.run(root)) return false;
        let failures = 0;
        for (const visit of this.postponed) if (!this.run(visit)) failures++;
        isConfirmed = failures === 0;
        if (isConfirmed) return true;
      } finally {
        if (!isConfirmed && this.postponed.length > 0) this.forget(0);
        if (this.hasAssumed) this.postponed.length = this.provisional.length = 0;
      }
    }
  }

  private run(visit: Visit): boolean {
    const [stepsBefore, provisionalBefore] = [this.steps, this.provisional.length];
    let isEqual = false;
    this.open.push(visit);
    try {
      isEqual = this.passesFirstLook(visit) && this.compareInside(visit.actual, visit.expected, visit.scope);
    } finally {
      this.open.pop();
      if (visit.isAssumed && !isEqual) this.forget(provisionalBefore);
    }
    const isWorthKeeping = visit.isAssumed || this.steps - stepsBefore >= WORTH_REMEMBERING;
    if (isWorthKeeping && !(isEqual && this.isLooking)) this.store(visit, isEqual);
    return isEqual;
  }

  /** Rejects a wrong candidate by its first few levels, before its links lead through every other entity. */
  private passesFirstLook({ actual, expected, scope, depth }: Visit): boolean {
    if (this.isLooking || (depth <= DEEP && !this.hasAssumed)) return true;
    const { isTransitive } = this;
    this.horizon = this.open.length + FIRST_LOOK - 1;
    this.isTransitive = false;
    try {
      return this.compareInside(actual, expected, scope);
    } finally {
      this.horizon = Number.POSITIVE_INFINITY;
      this.isTransitive = isTransitive && !this.hasAssumed;
    }
  }

  private assume(visit: Visit): true {
    this.isTransitive = false;
    this.hasAssumed = true;
    visit.isAssumed = true;
    return true;
  }

  private postpone(visit: Visit): true {
    this.assume(visit);
    this.postponed.push(visit);
    this.store(visit, true);
    return true;
  }

  /** Throws only for a tree. Among objects that refer to each other, the depth reached depends on their order. */
  private rejectTooDeep({ depth, scope }: Visit): void {
    if (this.isDepthChecked) return;
    const { actual, expected } = this.open[0]!;
    if (scope.followsPath || ![actual, expected].map(isTree).includes(false)) checkDepth(depth);
    this.isDepthChecked = this.hasAssumed = true;
  }

  private store(visit: Visit, isEqual: boolean): void {
    const byScope = this.results.get(visit.actual) ?? new Map<Scope, Map<object, boolean>>();
    const results = byScope.get(visit.scope) ?? new Map<object, boolean>();
    this.results.set(visit.actual, byScope.set(visit.scope, results.set(visit.expected, isEqual)));
    if (isEqual && this.hasAssumed) this.provisional.push(visit);
  }

  private forget(from: number): void {
    for (const { actual, expected, scope } of this.provisional.splice(from)) {
      const results = this.results.get(actual)!.get(scope)!;
      if (results.get(expected)) results.delete(expected);
    }
  }
}

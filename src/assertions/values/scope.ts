import { UsageError } from '../../shared/errors';
import { isList } from '../../shared/kinds';
import { count } from '../../shared/text';
import { MAX_PATHS } from '../limits';
import { takes } from '../paths/match-path';
import { ANY_DEPTH, ANY_ONE, type ParsedPattern, type Step } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { isSegment, type Segment, toSegment } from '../paths/segment';

export interface PathRule {
  readonly option: 'ordered' | 'ignore';
  readonly pattern: ParsedPattern;
}

/** A pattern, and how many of its steps the path so far has used up. */
interface Progress {
  readonly rule: number;
  readonly steps: readonly Step[];
  readonly at: number;
}

interface Position {
  readonly progress: readonly Progress[];
  /** Every array at or below this position keeps its order, as inside a list under `deep: false`. */
  readonly isPinned: boolean;
  /** The keys of the object here under which every array keeps its order. */
  readonly orderedKeys?: readonly string[];
  readonly isInsideInstance: boolean;
  /** For RegExps: the printed path, then the same with `[*]` left out before names. */
  readonly printed: readonly [string, string] | undefined;
}

/** What the scopes of one check share: its options, and the scopes made so far. */
interface SharedState {
  readonly rules: readonly PathRule[];
  readonly deep: boolean;
  readonly scopes: Map<string, Scope>;
  /** How many scopes follow a path. */
  paths: number;
}

/**
 * How `ordered`, `ignore` and `deep` apply at one position in a value. Positions that the options cannot tell apart
 * share one Scope, so it can be a cache key, and a cycle comes back to a Scope that was seen before.
 */
export class Scope {
  private static created = 0;
  readonly id: number = Scope.created++;
  readonly ordered: boolean;
  /**
   * A Set or a Map here keeps its order too. That needs a pattern that names it, since `'**'` applies only to arrays.
   */
  readonly pinsMembers: boolean;
  readonly ignored: boolean;
  /** This position is inside an instance of a class. */
  readonly isInsideInstance: boolean;
  /** No pattern can match below this position. */
  readonly settled: boolean;
  /** Each path has its own scope, as RegExp patterns need, so scopes never repeat along a cycle. */
  readonly followsPath: boolean;
  /** A pattern that asks for a fixed index here. */
  readonly indexedBy: PathRule | undefined;
  private properties: Map<PropertyKey, Scope> | undefined;
  private items: Scope[] | undefined;
  private anyItem: Scope | undefined;
  private pinned: Scope | undefined;
  private inInstance: Scope | undefined;

  static root(rules: readonly PathRule[], deep: boolean): Scope {
    const progress = rules.flatMap(({ pattern }, rule) => (isList(pattern) ? [{ rule, steps: pattern, at: 0 }] : []));
    const printed = progress.length < rules.length ? (['', ''] as const) : undefined;
    return Scope.at(
      { rules, deep, scopes: new Map(), paths: 0 },
      { progress, isPinned: false, isInsideInstance: false, printed },
    );
  }

  private static at(shared: SharedState, given: Position): Scope {
    const reached = new Map(given.progress.flatMap(skipAnyDepth).map((one) => [`${one.rule}:${one.at}`, one]));
    const position = { ...given, progress: [...reached.values()] };
    // Each path has its own scope, which its parent scope caches.
    if (position.printed) {
      if (++shared.paths <= MAX_PATHS) return new Scope(shared, position);
      throw new UsageError(
        `A RegExp in "ordered" or "ignore" met more than the limit of ${count(MAX_PATHS)} paths. Use a string pattern.`,
      );
    }
    const key = JSON.stringify([[...reached.keys()].sort(), given.isPinned, given.isInsideInstance, given.orderedKeys]);
    return shared.scopes.get(key) ?? shared.scopes.set(key, new Scope(shared, position)).get(key)!;
  }

  private constructor(
    private readonly shared: SharedState,
    private readonly position: Position,
  ) {
    const indexed = position.progress.find(({ steps, at }) => typeof steps[at] === 'number');
    this.ordered = position.isPinned || this.isNamedBy('ordered');
    this.pinsMembers = position.progress.some(
      ({ rule, steps, at }) => at === steps.length && shared.rules[rule]!.option === 'ordered' && endsInName(steps),
    );
    this.isInsideInstance = position.isInsideInstance;
    this.ignored = this.isNamedBy('ignore');
    this.followsPath = position.printed !== undefined;
    this.settled = !this.followsPath && position.progress.every(({ steps, at }) => at === steps.length);
    this.indexedBy = indexed && shared.rules[indexed.rule];
  }

  /** The most steps of a pattern that the path to here matches, or -1 if it has left every pattern. */
  get stepsTaken(): number {
    return this.position.progress.reduce((most, { at }) => Math.max(most, at), -1);
  }

  property(key: PropertyKey): Scope {
    if (this.position.progress.length === 0 && !this.followsPath && !this.position.orderedKeys) return this;
    this.properties ??= new Map();
    let scope = this.properties.get(key);
    if (scope === undefined) {
      scope = this.step(toSegment(key), false);
      this.properties.set(key, scope);
    }
    return scope;
  }

  /** The scope of a list's item. Only an array that keeps its order has an `index`. */
  item(index?: number): Scope {
    if (index !== undefined && (this.indexedBy || this.followsPath)) {
      this.items ??= [];
      this.items[index] ??= this.step(index, true);
      return this.items[index];
    }
    this.anyItem ??= this.step(ANY_ONE, true);
    return this.anyItem;
  }

  /** This scope, but with every array at or below it in order. */
  inOrder(): Scope {
    this.pinned ??= this.position.isPinned ? this : Scope.at(this.shared, { ...this.position, isPinned: true });
    return this.pinned;
  }

  /** This scope, but with the arrays under these keys in order. */
  withOrderedKeys(orderedKeys: readonly string[]): Scope {
    return orderedKeys.length === 0 ? this : Scope.at(this.shared, { ...this.position, orderedKeys });
  }

  /** This scope, marked as inside an instance. */
  insideInstance(): Scope {
    this.inInstance ??= this.isInsideInstance
      ? this
      : Scope.at(this.shared, { ...this.position, isInsideInstance: true });
    return this.inInstance;
  }

  private step(segment: Segment | typeof ANY_ONE, isItem: boolean): Scope {
    const progress = this.position.progress.flatMap((one) => {
      const step = one.steps[one.at];
      const skipsItem = isItem && isSegment(step) && typeof step !== 'number';
      if (step === ANY_DEPTH || skipsItem) return [one];
      const advances = isSegment(segment) ? takes(step, segment) : step === ANY_ONE;
      return advances ? [{ ...one, at: one.at + 1 }] : [];
    });
    const { isInsideInstance, orderedKeys } = this.position;
    const isPinned =
      this.position.isPinned || (isItem ? !this.shared.deep : orderedKeys?.includes(String(segment)) === true);
    const before = this.position.printed;
    const printed = before && appendToBoth(before, segment);
    return Scope.at(this.shared, { progress, isPinned, isInsideInstance, printed });
  }

  private isNamedBy(option: PathRule['option']): boolean {
    const { progress, printed = [] } = this.position;
    return this.shared.rules.some(
      ({ option: given, pattern }, index) =>
        given === option &&
        (isList(pattern)
          ? progress.some(({ rule, at }) => rule === index && at === pattern.length)
          : printed.some((path, at) => (at === 0 || path !== printed[0]) && path.search(pattern) !== -1)),
    );
  }
}

/** The scope of a value that no option applies to. */
export const ANY_ORDER: Scope = Scope.root([], true);

/** The empty pattern names the root. */
function endsInName(steps: readonly Step[]): boolean {
  const last = steps.at(-1);
  return last === undefined || (isSegment(last) && typeof last !== 'number');
}

/** `**` may stand for no segment at all. */
function skipAnyDepth(progress: Progress): Progress[] {
  const { steps, at } = progress;
  return steps[at] === ANY_DEPTH ? [progress, ...skipAnyDepth({ ...progress, at: at + 1 })] : [progress];
}

function appendToBoth([full, brief]: readonly [string, string], step: Step): readonly [string, string] {
  const next = appendStep(full, step);
  const start = typeof step === 'string' && brief.endsWith('[*]') ? brief.replace(/(?:\[\*\])+$/, '') : brief;
  return [next, start === full ? next : appendStep(start, step)];
}

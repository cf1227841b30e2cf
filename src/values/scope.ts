import { UsageError } from '../errors';
import { isList } from '../kinds';
import { MAX_PATHS, MemoryBudget } from '../limits';
import { takes } from '../paths/match-path';
import { ANY_DEPTH, ANY_ONE, type ParsedPattern, type Step } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { isSegment, type Segment, toSegment } from '../paths/segment';
import { count } from '../text';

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

interface Place {
  readonly progress: readonly Progress[];
  /** Every array from here down keeps its order, as inside a list under `deep: false`. */
  readonly isPinned: boolean;
  /** The same holds under these keys of the object here. */
  readonly orderedKeys?: readonly string[];
  readonly isInsideInstance: boolean;
  /** For RegExps: the printed path, then the same with `[*]` left out before names. */
  readonly printed: readonly [string, string] | undefined;
}

/** What the scopes of one check share: its options, and the scopes made so far. */
interface Family {
  readonly rules: readonly PathRule[];
  readonly deep: boolean;
  readonly scopes: Map<string, Scope>;
  /** How many scopes follow a path, and the memory that they take. */
  paths: number;
  readonly memory: MemoryBudget;
}

/**
 * What `ordered`, `ignore` and `deep` say about one place in a value. Places that the options cannot tell apart share
 * one Scope, so a result can be remembered by it and a cycle comes back to a Scope it has seen.
 */
export class Scope {
  private static created = 0;
  readonly id: number = Scope.created++;
  readonly ordered: boolean;
  /** A Set or a Map here keeps its order too. That takes a pattern that names it: `'**'` is about arrays. */
  readonly pinsMembers: boolean;
  readonly ignored: boolean;
  /** Somewhere around this place is an instance of a class. */
  readonly isInsideInstance: boolean;
  /** No pattern reaches below this place. */
  readonly settled: boolean;
  /** Scopes follow the path itself, as RegExps need, and so never repeat along a cycle. */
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
      { rules, deep, scopes: new Map(), paths: 0, memory: new MemoryBudget(1024) },
      { progress, isPinned: false, isInsideInstance: false, printed },
    );
  }

  private static at(family: Family, given: Place): Scope {
    const reached =
      given.progress.length === 0 ? undefined : new Map(given.progress.flatMap(skipAnyDepth).map(withKey));
    const place = reached ? { ...given, progress: [...reached.values()] } : given;
    // Each path has its own scope, which the scope above it keeps.
    if (place.printed) {
      if (++family.paths <= MAX_PATHS && family.memory.add()) return new Scope(family, place);
      throw new UsageError(
        `A RegExp in "ordered" or "ignore" met more than the limit of ${count(MAX_PATHS)} paths, or than fit in memory. ` +
          'Use a string pattern.',
      );
    }
    const key = JSON.stringify([
      [...(reached?.keys() ?? [])].sort(),
      place.isPinned,
      place.isInsideInstance,
      place.orderedKeys,
    ]);
    return family.scopes.get(key) ?? family.scopes.set(key, new Scope(family, place)).get(key)!;
  }

  private constructor(
    private readonly family: Family,
    private readonly place: Place,
  ) {
    const indexed = place.progress.find(({ steps, at }) => typeof steps[at] === 'number');
    this.ordered = place.isPinned || this.isNamedBy('ordered');
    this.pinsMembers = place.progress.some(
      ({ rule, steps, at }) => at === steps.length && family.rules[rule]!.option === 'ordered' && endsInName(steps),
    );
    this.isInsideInstance = place.isInsideInstance;
    this.ignored = this.isNamedBy('ignore');
    this.followsPath = place.printed !== undefined;
    this.settled = !this.followsPath && place.progress.every(({ steps, at }) => at === steps.length);
    this.indexedBy = indexed && family.rules[indexed.rule];
  }

  property(key: PropertyKey): Scope {
    if (this.place.progress.length === 0 && !this.followsPath && !this.place.orderedKeys) return this;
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

  /** This place, but with every array at or below it in order. */
  inOrder(): Scope {
    this.pinned ??= this.place.isPinned ? this : Scope.at(this.family, { ...this.place, isPinned: true });
    return this.pinned;
  }

  /** This place, but with the arrays under these keys in order. */
  withOrderedKeys(orderedKeys: readonly string[]): Scope {
    return orderedKeys.length === 0 ? this : Scope.at(this.family, { ...this.place, orderedKeys });
  }

  /** This place, for what an instance here holds. */
  insideInstance(): Scope {
    this.inInstance ??= this.isInsideInstance ? this : Scope.at(this.family, { ...this.place, isInsideInstance: true });
    return this.inInstance;
  }

  private step(segment: Segment | typeof ANY_ONE, isItem: boolean): Scope {
    const progress = this.place.progress.flatMap((one) => {
      const step = one.steps[one.at];
      const skipsItem = isItem && isSegment(step) && typeof step !== 'number';
      if (step === ANY_DEPTH || skipsItem) return [one];
      const advances = isSegment(segment) ? takes(step, segment) : step === ANY_ONE;
      return advances ? [{ ...one, at: one.at + 1 }] : [];
    });
    const { isInsideInstance, orderedKeys } = this.place;
    const isPinned =
      this.place.isPinned || (isItem ? !this.family.deep : orderedKeys?.includes(String(segment)) === true);
    const before = this.place.printed;
    const printed = before && appendToBoth(before, segment);
    return Scope.at(this.family, { progress, isPinned, isInsideInstance, printed });
  }

  private isNamedBy(option: PathRule['option']): boolean {
    const { progress, printed = [] } = this.place;
    return this.family.rules.some(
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

function withKey(progress: Progress): [string, Progress] {
  return [`${progress.rule}:${progress.at}`, progress];
}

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

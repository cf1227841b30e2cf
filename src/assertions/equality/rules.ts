import { UsageError } from '../../shared/errors';
import { describeKind, isList, type Properties } from '../../shared/kinds';
import { lazy } from '../../shared/lazy';
import { readFlag, readOptions } from '../../shared/options';
import { ANY_ONE, type ParsedPattern, parsePattern } from '../paths/parse-pattern';
import type { Pattern } from '../paths/segment';
import type { PathInto } from '../paths/suggested';
import { yieldsPairs } from '../values/content-of';
import { ANY_ORDER, type PathRule, Scope } from '../values/scope';

/**
 * How values are compared. An editor suggests the paths of `T`.
 *
 * @example
 * unorderedEqual(pod, wanted, { ordered: ['spec.containers.args'], ignore: ['metadata.uid'] });
 */
export interface EqualityOptions<T = unknown> {
  /**
   * Arrays at these paths keep their order. `''` is the root. One that names no array is refused. A pattern that is
   * `''` or ends in a name also pins a Set, a Map or another collection there.
   */
  readonly ordered?: readonly PatternInto<T>[] | undefined;
  /** Properties at these paths are skipped on both sides. */
  readonly ignore?: readonly PatternInto<T>[] | undefined;
  /** Received objects may have more properties, at any depth. Arrays still need the same length. */
  readonly partial?: boolean | undefined;
  /** With `false`, arrays inside the items of another array keep their order, as tuples do. */
  readonly deep?: boolean | undefined;
  /** `undefined` differs from missing, and classes must agree. */
  readonly strict?: boolean | undefined;
}

type PatternInto<T> = PathInto<T, true> | Exclude<Pattern, string>;

export interface Rules {
  readonly root: Scope;
  readonly paths: readonly PathRule[];
  /** The patterns that the user gave in `ordered`. */
  readonly pins: readonly ParsedPattern[];
  readonly deep: boolean;
  readonly partial: boolean;
  readonly strict: boolean;
  /** For the second look that an absence must survive: values go by their likeness, and `undefined` needs no key. */
  readonly loose?: boolean;
}

export const DEFAULT_RULES: Rules = { root: ANY_ORDER, paths: [], pins: [], deep: true, partial: false, strict: false };
export const PARTIAL_RULES: Rules = { ...DEFAULT_RULES, partial: true };

/** For showing items as they are, where a position in a tuple may be the very thing that is checked. */
export const inOrderRules: () => Rules = lazy(() => readRules({ ordered: ['**'] }));

export function readRules(given: unknown): Rules {
  if (given === undefined) return DEFAULT_RULES;
  const options = readOptions(given, ['ordered', 'ignore', 'partial', 'deep', 'strict']);
  const ordered = readPathRules(options, 'ordered');
  const paths = [...ordered, ...readPathRules(options, 'ignore')];
  const deep = readFlag(options, 'deep', true);
  const root = Scope.root(paths, deep);
  if (root.ignored) {
    throw new UsageError(
      'A pattern in "ignore" matches the root, so nothing would be compared. Name the properties to skip.',
    );
  }
  return {
    root,
    paths,
    pins: ordered.map(({ pattern }) => pattern),
    deep,
    partial: readFlag(options, 'partial', false),
    strict: readFlag(options, 'strict', false),
  };
}

/** Where a Map or the like stands for a list, the key and value of each pair keep their places. */
export function rulesFor(collection: unknown, rules: Rules): Rules {
  if (!yieldsPairs(collection)) return rules;
  const paths = [...rules.paths, { option: 'ordered' as const, pattern: [ANY_ONE] }];
  return { ...rules, paths, root: Scope.root(paths, rules.deep) };
}

function readPathRules(options: Properties, option: PathRule['option']): PathRule[] {
  const patterns = options[option];
  if (patterns === undefined) return [];
  if (isList(patterns)) return Array.from(patterns, (pattern) => ({ option, pattern: parsePattern(pattern) }));
  throw new UsageError(
    `The option "${option}" must be an array of patterns, such as ['spec.args'], or [''] for the root. Received ${describeKind(patterns)}.`,
  );
}

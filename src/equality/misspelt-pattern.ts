// Finds what a pattern in `ordered` was meant to say. Options are often shared between tests, so a pattern may fairly
// name a field that this value lacks. It is suspect only if it nearly spells the path of an array that is there.
import { isList, isObject } from '../kinds';
import { lazy } from '../lazy';
import { ANY_DEPTH, ANY_ONE, namesAnIndex, type Step } from '../paths/parse-pattern';
import { printPath } from '../paths/print-path';
import { isSegment, toSegment } from '../paths/segment';
import { compareText, isTypo } from '../text';
import { type Part, partsOf } from '../values/content';
import { contentOf } from '../values/content-of';
import { Entry } from '../values/kinds/collections';
import { isMatcher } from '../values/matcher';
import { ANY_ORDER, Scope } from '../values/scope';
import { walk } from '../values/walk';
import type { Rules } from './rules';

type Steps = readonly Step[];

export interface Suspect {
  readonly pattern: Steps;
  /** The patterns that it nearly spells, sorted. */
  readonly meant: readonly Steps[];
}

/** A path that occurs in the values, with `[*]` for every item. */
interface PathNode {
  readonly path: Steps;
  readonly next: Map<Step, PathNode>;
  holdsArray?: boolean;
  /** `null`, `undefined` or an empty list. */
  holdsNothing?: boolean;
}

const MAX_LEVELS = 32;
const MAX_NAMED = 20;

/** The scope of a place that a pattern names, where an array, a Set and a Map all keep their order. */
const pinnedScope = lazy(() => scopeOf([]));

/** The patterns in `ordered` that pin nothing in `values`, but nearly do. */
export function suspectPatterns(values: readonly unknown[], { paths }: Rules): Suspect[] {
  const idle = paths.flatMap(({ option, pattern }) =>
    option === 'ordered' && isList(pattern) && !namesAnIndex(pattern) && !pinsAnArray(pattern, values) ? [pattern] : [],
  );
  const nodes = idle.length > 0 ? pathsIn(values) : [];
  return idle
    .map((pattern) => ({ pattern, meant: nearlySpelt(pattern, nodes) }))
    .filter(({ meant }) => meant.length > 0);
}

function scopeOf(pattern: Steps): Scope {
  return Scope.root([{ option: 'ordered', pattern }], true);
}

function pinsAnArray(pattern: Steps, values: readonly unknown[]): boolean {
  const root = scopeOf(pattern);
  const starts = values.map((value): Part => ({ value, scope: root }));
  return !walk(starts, {
    visit({ value, scope }) {
      if (!isObject(value)) return [];
      const content = contentOf(value, scope);
      if (scope.ordered && content.ordered) return 'stop';
      return scope.settled ? [] : partsOf(content, scope);
    },
  });
}

function pathsIn(values: readonly unknown[]): PathNode[] {
  const nodes: PathNode[] = [{ path: [], next: new Map() }];
  function enter(value: unknown, parent: PathNode, step?: Step): Part & { node: PathNode } {
    if (step !== undefined && !parent.next.has(step)) {
      nodes.push({ path: [...parent.path, step], next: new Map() });
      parent.next.set(step, nodes.at(-1)!);
    }
    const node = step === undefined ? parent : parent.next.get(step)!;
    const content = isObject(value) ? contentOf(value, pinnedScope()) : undefined;
    node.holdsArray ||= content?.ordered === true;
    node.holdsNothing ||= value === null || value === undefined || content?.items?.length === 0;
    return { value, scope: ANY_ORDER, node };
  }
  const starts = values.map((value) => enter(value, nodes[0]!));
  walk(starts, {
    visit({ value, node }) {
      if (!isObject(value) || isMatcher(value) || node.path.length >= MAX_LEVELS) return [];
      const content = contentOf(value, ANY_ORDER);
      return partsOf(content, ANY_ORDER).map((part) => {
        const [key, inner] = part.value instanceof Entry ? [part.value.key, part.value.value] : [part.key, part.value];
        return enter(inner, node, isSegment(key) ? toSegment(key) : content.slots ? undefined : ANY_ONE);
      });
    },
  });
  return nodes;
}

function nearlySpelt(given: Steps, nodes: readonly PathNode[]): Steps[] {
  const named = (pattern: Steps, among: readonly PathNode[]): PathNode[] => {
    const root = scopeOf(pattern);
    const step = (scope: Scope, one: Step): Scope => (isSegment(one) ? scope.property(one) : scope.item());
    return among.filter(({ path }) => path.reduce(step, root).ordered);
  };
  const arrays = nodes.filter(({ holdsArray }) => holdsArray);
  const pattern = given.slice(0, given.findLastIndex((step) => step !== ANY_ONE) + 1);
  const found = named(pattern, nodes);
  // The path exists, so the only possible mistake is a stray `[*]` after the name of an array.
  if (found.length > 0) return found.some(({ holdsArray }) => holdsArray) ? [pattern] : [];
  const empty = nodes.filter(({ holdsNothing }) => holdsNothing);
  // If the pattern leads into `null` or an empty list, it can only be a mistake for an array that other rows have there.
  const last = pattern.findLastIndex(
    (step, at) => isSegment(step) && named(pattern.slice(0, at + 1), empty).length > 0,
  );
  const candidates = last === -1 ? arrays : named([...pattern.slice(0, last + 1), ANY_DEPTH], arrays);

  const meant = new Map<string, Steps>();
  for (const node of candidates) {
    const names = node.path.filter(isSegment);
    const mended = pattern.map((step) => mend(step, names));
    const isOtherDepth = pattern.includes(ANY_DEPTH) || names.length !== pattern.filter(isSegment).length;
    const isMended = mended.some((step, at) => step !== pattern[at]) && named(mended, [node]).length > 0;
    if (isMended) meant.set(printPath(mended), mended);
    else if (isOtherDepth && node.path.at(-1) === pattern.at(-1)) meant.set(printPath(names), names);
  }
  // Paths through keys that are ids could be too many to try one by one.
  if (meant.size > MAX_NAMED) return [[ANY_DEPTH, [...meant.values()][0]!.at(-1)!]];
  return [...meant].sort(([a], [b]) => compareText(a, b)).map(([, steps]) => steps);
}

/** The name that `step` is a typo for, or else `step` itself. */
function mend(step: Step, names: readonly Step[]): Step {
  if (typeof step !== 'string' || names.includes(step)) return step;
  return names.find((name) => typeof name === 'string' && isTypo(step, name)) ?? step;
}

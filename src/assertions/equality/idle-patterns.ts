// Refuses a pattern in `ordered` that pins nothing. Otherwise a pin would lapse in silence when its field is renamed.
import { type UsageError, unanswerable } from '../../shared/errors';
import { addToGroup } from '../../shared/groups';
import { isList, isObject, type Properties } from '../../shared/kinds';
import { compareText, isTypo, oneLine } from '../../shared/text';
import { ANY_DEPTH, ANY_ONE, type ParsedPattern, type Step } from '../paths/parse-pattern';
import { printPath } from '../paths/print-path';
import { isSegment, toSegment } from '../paths/segment';
import { inFull, isBytes, type Part, partsOf, withYield } from '../values/content';
import { contentOf } from '../values/content-of';
import { Entry } from '../values/kinds/collections';
import { isEndless } from '../values/links';
import { isMatcher, sampleOrSelf } from '../values/matcher';
import { ANY_ORDER, Scope } from '../values/scope';
import { walk } from '../values/walk';
import type { Rules } from './rules';

/** A path in the values, with `[*]` left out before a name. */
interface Place {
  readonly path: readonly Step[];
  readonly holdsList: boolean;
  /** It holds only `null`, `undefined` and empty lists. */
  readonly isBlank: boolean;
}

const MAX_LEVELS = 32;
const LISTED = 10;

export function rejectIdlePatterns(values: readonly unknown[], { pins, root }: Rules): void {
  let places: Place[] | undefined;
  for (const pattern of pins) {
    if (leadsIntoIgnored(pattern, root) || pinsOrMeetsNothing(pattern, values)) continue;
    // A `**` has just been followed to the end of the values, so they have one.
    const hasEnd = (isList(pattern) && pattern[0] === ANY_DEPTH) || !isEndless({ value: values, scope: ANY_ORDER });
    places ??= hasEnd ? placesIn(values) : [];
    if (!mayBeForOtherData(pattern, places)) throw refusal(pattern, places);
  }
}

/** What is ignored may be gone from the values, as it is from the copy that `inStableOrder` makes. */
function leadsIntoIgnored(pattern: ParsedPattern, root: Scope): boolean {
  const follow = (scope: Scope, step: Step): Scope =>
    scope.ignored ? scope : isSegment(step) ? scope.property(step) : scope.item();
  return isList(pattern) && pattern.reduce(follow, root).ignored;
}

/** Whether it pins a list, or else finds only `null`, `undefined` and empty lists at the furthest step that it reaches. */
function pinsOrMeetsNothing(pattern: ParsedPattern, values: readonly unknown[]): boolean {
  const root = Scope.root([{ option: 'ordered', pattern }], true);
  const starts = values.map((value): Part => ({ value, scope: root }));
  let [blankAt, filledAt] = [-1, -1];
  const pinsNothing = walk(starts, ({ value: given, scope }) => {
    const value = sampleOrSelf(given);
    const content = isData(value) ? withYield(contentOf(value, scope)) : undefined;
    if (scope.ordered && (content?.ordered || isBytes(content?.atom?.value))) return 'stop';
    const steps = isList(pattern) ? scope.stepsTaken : Number(scope.ordered);
    if (isBlank(value, content?.items)) blankAt = Math.max(blankAt, steps);
    else if (!content?.items) filledAt = Math.max(filledAt, steps);
    if (!content || scope.settled) return [];
    const state = content.state?.();
    return state === undefined ? partsOf(content, scope) : [...partsOf(content, scope), { value: state, scope }];
  });
  return !pinsNothing || blankAt > filledAt;
}

function isData(value: unknown): value is Properties {
  return isObject(value) && !isMatcher(value);
}

/** A matcher is blank too, since it may stand for anything. */
function isBlank(value: unknown, items: readonly unknown[] | undefined): boolean {
  return value === null || value === undefined || items?.length === 0 || isMatcher(value);
}

/** Tests share a pattern that starts with `**`. A RegExp cannot be followed, but may lead into a blank that it names. */
function mayBeForOtherData(pattern: ParsedPattern, places: readonly Place[]): boolean {
  if (!isList(pattern)) {
    const words = pattern.source.split(/\W+/);
    return places.some(({ path, isBlank }) => isBlank && words.includes(String(path.at(-1))));
  }
  const names = namesIn(pattern).reverse();
  function isSlipFor({ path, holdsList, isBlank }: Place): boolean {
    if (!holdsList || names.length === 0) return false;
    const there = namesIn(path).reverse();
    const isNear = (name: string, at: number): boolean => name === there[at] || isTypo(name, there[at] ?? '');
    return isTypo(names[0]!, there[0] ?? '') || (!isBlank && names.every(isNear));
  }
  return pattern[0] === ANY_DEPTH && !places.some(isSlipFor);
}

function namesIn(path: readonly Step[]): string[] {
  return path.filter((step) => typeof step === 'string');
}

/** Breadth first and by name, so that the order of the data cannot choose the path of an object that has several. */
function placesIn(roots: readonly unknown[]): Place[] {
  const places: Place[] = [];
  const seen = new Set<unknown>();
  const queue: [readonly Step[], readonly unknown[]][] = [[[], roots]];
  for (const [path, values] of queue) {
    const place = { path, holdsList: false, isBlank: true };
    const inside = new Map<Step, unknown[]>();
    for (const value of new Set(values.map(sampleOrSelf))) {
      const content = isData(value) ? inFull(contentOf(value, ANY_ORDER)) : undefined;
      place.holdsList ||= content?.items !== undefined;
      place.isBlank &&= isBlank(value, content?.items);
      if (!content || path.length >= MAX_LEVELS || seen.size === seen.add(value).size) continue;
      for (const part of partsOf(content, ANY_ORDER)) {
        const { key, value: held } = part.value instanceof Entry ? part.value : part;
        addToGroup(inside, isSegment(key) && (!content.ordered || content.isKeyed) ? toSegment(key) : ANY_ONE, held);
      }
    }
    places.push(place);
    const named = path.slice(0, path.findLastIndex(isSegment) + 1);
    for (const [step, held] of [...inside].sort(([a], [b]) => compareText(String(a), String(b)))) {
      queue.push([[...(typeof step === 'string' ? named : path), step], held]);
    }
  }
  return places;
}

function refusal(pattern: ParsedPattern, places: readonly Place[]): UsageError {
  const show = (one: ParsedPattern): string => oneLine(isList(one) ? `'${printPath(one)}'` : String(one), 200);
  const paths = places.filter(({ holdsList }) => holdsList).map(({ path }) => path);
  const listed = [...new Set(paths.slice(0, LISTED).map(show)), ...(paths.length > LISTED ? ['…'] : [])];
  return unanswerable(
    `The pattern ${show(pattern)} in "ordered" names no array, so it pins nothing. ` +
      (paths.length === 0 ? 'There are no arrays here. ' : `The arrays here are at ${listed.join(', ')}. `) +
      "If tests share these options and only some have that array, start the pattern with '**.'.",
  );
}

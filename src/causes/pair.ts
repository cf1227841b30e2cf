import { isRegExp } from '../kinds';
import { checkPairs } from '../limits';
import { maximize } from '../pairing/maximize';
import { addToGroup, emptyPairing, everyIndex, type Fits, type Pairing, type Pool, UNPAIRED } from '../pairing/pairing';
import { narrowRepeats } from '../pairing/repeats';
import { literalPath } from '../paths/parse-pattern';
import { printPath } from '../paths/print-path';
import { Speller } from '../values/spelling';
import type { Cause } from './cause';
import { ASPECTS, type ExpectedCause } from './expectation';
import { type CauseMatcher, isTextual } from './match';
import type { ErrorCauses } from './read';

const TEXT_ASPECTS = ['field', 'code', 'message'] as const;

type TextAspect = (typeof TEXT_ASPECTS)[number];

export interface CauseQuestion {
  readonly found: ErrorCauses;
  readonly wanted: readonly ExpectedCause[];
  readonly matcher: CauseMatcher;
  /** Whether a cause left over is a fault, and so wrappers and branches do not take part. */
  readonly isExact: boolean;
}

export interface CausePairing extends Pairing {
  readonly causes: readonly Cause[];
  /** For each expectation, the causes that agree with its patterns, strings and RegExps. */
  readonly pools: readonly Pool[];
}

/** Whether each expectation has a cause of its own and, with `isExact`, no cause is left over. */
export function causesFit({ found, wanted, matcher, isExact }: CauseQuestion): boolean {
  const causes = isExact ? found.causes : [...found.causes, ...found.uncounted];
  const { rightOf, pools } = pairCauses(causes, wanted, matcher);
  if (!rightOf.includes(UNPAIRED) && (!isExact || causes.length === wanted.length)) return true;
  const speller = new Speller();
  const distinct = new Map(wanted.map(({ given }, left) => [speller.spell(given), left]));
  for (const left of distinct.values()) matcher.rethrowPredicateError(causes, pools[left]!, wanted[left]!);
  return false;
}

/** A largest one-to-one pairing, expectations on the left. */
export function pairCauses(
  causes: readonly Cause[],
  wanted: readonly ExpectedCause[],
  matcher: CauseMatcher,
): CausePairing {
  const pools = textPools(causes, wanted, matcher);
  const needsMore = wanted.map(({ given }) =>
    ASPECTS.some((aspect) => aspect in given && !isTextual(given[aspect], aspect)),
  );
  const fits: Fits = (left, right) => !needsMore[left] || matcher.fits(causes[right]!, wanted[left]!);
  const speller = new Speller();
  const narrowed = narrowRepeats(pools, {
    fits,
    isOpen: (left) => needsMore[left]!,
    kindOf: (left) => speller.spell(wanted[left]!.given),
    checkCost: checkPairs,
  });
  const pairing = maximize(emptyPairing(wanted.length, causes.length), narrowed, fits);
  return { ...pairing, causes, pools };
}

function textPools(causes: readonly Cause[], wanted: readonly ExpectedCause[], matcher: CauseMatcher): Pool[] {
  const lookUp = literalIndex(causes);
  const filtered = new Map<string, Pool>();
  let scanned = 0;
  return wanted.map((one) => {
    const asked = TEXT_ASPECTS.filter((aspect) => aspect in one.given && isTextual(one.given[aspect], aspect));
    const literals = asked.filter((aspect) => isLiteral(one, aspect));
    const pool = lookUp(literals, joined(literals.map((aspect) => spelling(one, aspect))));
    if (literals.length === asked.length) return pool;

    // Expectations that are spelled alike share a pool, so that many of them cost no more than one.
    const key = joined(asked.map((aspect) => `${aspect} ${isRegExp(one.given[aspect])} ${spelling(one, aspect)}`));
    if (!filtered.has(key)) {
      scanned += pool.length;
      checkPairs(scanned);
      filtered.set(
        key,
        pool.filter((right) => asked.every((aspect) => matcher.agrees(causes[right]!, one, aspect))),
      );
    }
    return filtered.get(key)!;
  });
}

/** Finds causes by the exact text of some of their aspects, building each index when it is first needed. */
function literalIndex(causes: readonly Cause[]): (aspects: readonly TextAspect[], key: string) => Pool {
  const indexes = new Map<string, Map<string, number[]>>();
  return (aspects, key) => {
    let index = indexes.get(aspects.join());
    if (index === undefined) {
      index = new Map();
      indexes.set(aspects.join(), index);
      for (const right of everyIndex(causes.length)) {
        const texts = aspects.map((aspect) => causes[right]![aspect]);
        if (!texts.includes(undefined)) addToGroup(index, joined(texts.map(String)), right);
      }
    }
    return index.get(key) ?? [];
  };
}

function isLiteral({ given, pattern }: ExpectedCause, aspect: TextAspect): boolean {
  return aspect === 'field' ? literalPath(pattern!) !== undefined : !isRegExp(given[aspect]);
}

function spelling({ given, pattern }: ExpectedCause, aspect: TextAspect): string {
  return aspect === 'field' && !isRegExp(pattern) ? printPath(pattern!) : String(given[aspect]);
}

/** Lengths keep the parts apart, whatever characters they hold. */
function joined(texts: readonly string[]): string {
  return texts.map((text) => `${text.length}:${text}`).join('');
}

import { checkPairs } from '../../limits';
import { maximize } from '../../pairing/maximize';
import { emptyPairing, type Fits, type Pairing, type Pool, UNPAIRED } from '../../pairing/pairing';
import { narrowRepeats } from '../../pairing/repeats';
import { Signatures } from '../../values/signatures';
import type { Failure, FoundCause } from '../failure';
import { ASPECTS, type ExpectedCause } from './expectation';
import { type CauseMatcher, isTextual } from './match';
import { textPools } from './pools';

export interface CauseQuestion {
  readonly found: Failure;
  readonly wanted: readonly ExpectedCause[];
  readonly matcher: CauseMatcher;
  /** Whether a cause left over is a fault, and so wrappers and branches do not take part. */
  readonly isExact: boolean;
}

export interface CausePairing extends Pairing {
  readonly causes: readonly FoundCause[];
  /** For each expectation, the causes that agree with its patterns, strings and RegExps. */
  readonly pools: readonly Pool[];
  /** Each expectation has a cause of its own and, in an exact check, no cause is left over. */
  readonly isYes: boolean;
}

export const candidatesOf = ({ found, isExact }: CauseQuestion): readonly FoundCause[] =>
  isExact ? found.causes : [...found.causes, ...found.uncounted];

/** A largest one-to-one pairing, expectations on the left. */
export function pairCauses(question: CauseQuestion, causes = candidatesOf(question)): CausePairing {
  const { wanted, matcher, isExact } = question;
  const needsMore = wanted.map(({ given }) =>
    ASPECTS.some((aspect) => aspect in given && !isTextual(given[aspect], aspect)),
  );
  const fits: Fits = (left, right) => !needsMore[left] || matcher.fits(causes[right]!, wanted[left]!);
  const pools = withEnvelopesLast(textPools(causes, wanted, matcher), causes, fits);
  const signatures = new Signatures();
  const narrowed = narrowRepeats(pools, {
    fits,
    isOpen: (left) => needsMore[left]!,
    signatureOf: (left) => signatures.of(wanted[left]!.given),
    checkCost: checkPairs,
  });
  const pairing = maximize(emptyPairing(wanted.length, causes.length), narrowed, fits);
  const isYes = !pairing.rightOf.includes(UNPAIRED) && !(isExact && pairing.leftOf.includes(UNPAIRED));
  return { ...pairing, causes, pools, isYes };
}

/**
 * An envelope's message often repeats those of its list, and one fault must not meet two expectations. So an envelope
 * is offered only to an expectation that nothing else fits.
 */
function withEnvelopesLast(pools: Pool[], causes: readonly FoundCause[], fits: Fits): Pool[] {
  const isOther = (right: number): boolean => !causes[right]!.list.isEnvelope;
  const others = new Map<Pool, Pool>();
  return pools.map((pool, left) => {
    if (pool.length < 2) return pool;
    const rest = others.get(pool) ?? others.set(pool, pool.filter(isOther)).get(pool)!;
    return rest.length < pool.length && rest.some((right) => fits(left, right)) ? rest : pool;
  });
}

import { isObject } from '../../shared/kinds';
import { checkPairs, type PairCause } from '../limits';
import type { Hashing } from '../pairing/by-hash';
import type { Fits, Pool } from '../pairing/pairing';
import { narrowRepeats } from '../pairing/repeats';
import { pairsEveryLeft, type Sides } from '../pairing/strategy';
import { type Detail, GUESS, WHOLE } from '../values/fingerprint';
import { fieldsOrSelf, isMatcher } from '../values/matcher';
import { Signatures } from '../values/signatures';
import { type Comparison, isLiteral, type Lists } from './comparison';
import { hashByDistinctField } from './distinct-field';
import { flatRowsFit, flatRowsScan } from './flat-rows';
import { candidatePools, literalPools } from './pools';

/** Up to these lengths, trying each pair is quicker than an index. A pair of nested objects costs far more to try. */
const SHORT = { objects: 7, flatRows: 31, primitives: 24 };

/** Whether each expected item has a counterpart of its own. */
export function pairsEvery(lists: Lists, comparison: Comparison): boolean {
  return pairsEveryLeft(new ItemSides(lists, comparison));
}

/** Two lists as pairing sees them: the expected items on the left, and the received ones on the right. */
export class ItemSides implements Sides {
  readonly lefts: number;
  readonly rights: number;
  readonly isShort: boolean;
  private readonly flatFits: Fits | undefined;
  private readonly missesBefore: number;
  private lastLeft = -1;
  private leftsTried = 0;

  constructor(
    readonly lists: Lists,
    readonly comparison: Comparison,
  ) {
    this.missesBefore = comparison.misses.total;
    this.lefts = lists.expected.length;
    this.rights = lists.actual.length;
    const hasObjects = isObject(lists.actual[0]);
    const mayScan = hasObjects && this.rights > 1 && this.rights <= SHORT.flatRows;
    this.flatFits = mayScan ? flatRowsScan(lists, comparison) : undefined;
    this.isShort = this.flatFits !== undefined || this.rights <= (hasObjects ? SHORT.objects : SHORT.primitives);
  }

  fits(left: number, right: number): boolean {
    if (this.flatFits) {
      this.comparison.visits.countSteps(1);
      return this.flatFits(left, right);
    }
    const { actual, expected, scope } = this.lists;
    if (left !== this.lastLeft) {
      const { misses } = this.comparison;
      if (misses.total !== this.missesBefore) {
        misses.checkNested(this.missesBefore, this.leftsTried, this.lefts, () => this.causeOfMisses());
      }
      this.lastLeft = left;
      this.leftsTried++;
    }
    return this.comparison.equal(actual[right], expected[left], scope);
  }

  countingMisses(lefts: number, pairs: number): Fits {
    return this.comparison.misses.counting(this.fits.bind(this), lefts, pairs, () => this.causeOfMisses());
  }

  private causeOfMisses(): PairCause {
    const { runner, matchers } = this.comparison;
    return runner.testers.length > 0 ? 'testers' : matchers.finds(this.lists.expected) ? 'predicates' : 'alike';
  }

  /** Equality is not transitive with matchers, `partial`, testers, cycles or some kinds of value. */
  isTransitive(): boolean {
    return this.comparison.visits.isTransitive && isLiteral(this.lists.expected, this.comparison);
  }

  /** Hashes by a field that looks like an id. If there is none, or it collides too often, by a shallow fingerprint. */
  *guesses(): Generator<Hashing> {
    const { actual, expected, scope } = this.lists;
    this.comparison.visits.countSteps(expected.length);
    const fits = flatRowsFit(this.lists, this.comparison) ?? this.fits.bind(this);
    const hashRow = hashByDistinctField(expected, scope);
    if (hashRow) {
      // Only the first item is checked for being a matcher. If others are, the later steps pair them.
      const rows = isMatcher(expected[0]) ? expected.map(fieldsOrSelf) : expected;
      const ofLeft = (left: number): number => hashRow(rows[left]);
      yield { ofLeft, ofRight: (right) => hashRow(actual[right]), fits, onMiss: allow(this.lefts / 8) };
    }
    if (!this.comparison.rules.partial) yield this.byFingerprint(GUESS, allow(this.lefts), fits);
  }

  *fingerprints(): Generator<Hashing> {
    const { runner, visits } = this.comparison;
    const hasTesters = runner.testers.length > 0;
    if (!hasTesters && !this.isTransitive()) return;
    // A pair that does not fit may show that equality is not transitive here. The pools then take over.
    const goesOn = (): boolean => hasTesters || visits.isTransitive;
    yield this.byFingerprint(WHOLE, goesOn, this.countingMisses(this.lefts, this.lefts * this.rights));
  }

  /** With testers, the pools that would hold without them. Testers are registered project-wide, and seldom apply. */
  likelyPools(): Pool[] | undefined {
    const { lists, comparison } = this;
    return comparison.runner.testers.length > 0 ? this.narrow(literalPools(lists, comparison)) : undefined;
  }

  pools(unpairedLefts: readonly number[]): Pool[] {
    const pools = candidatePools(this.lists, this.comparison);
    if (this.comparison.runner.testers.length === 0) return this.narrow(pools);
    const open = new Set(unpairedLefts);
    return this.narrow(pools, (left) => open.has(left), 'testers');
  }

  private narrow(pools: Pool[], isOpen?: (left: number) => boolean, cause?: PairCause): Pool[] {
    const { expected } = this.lists;
    const signatures = new Signatures();
    return narrowRepeats(pools, {
      fits: this.fits.bind(this),
      isOpen: isOpen ?? ((left) => this.comparison.matchers.finds(expected[left])),
      signatureOf: (left) => signatures.of(expected[left]),
      checkCost: (pairs) => checkPairs(pairs, cause),
    });
  }

  private byFingerprint(detail: Detail, onMiss: () => boolean, fits: Fits): Hashing {
    const { actual, expected, scope } = this.lists;
    const prints = this.comparison.fingerprinter(detail);
    const ofLeft = (left: number): number => prints.of(expected[left], scope);
    return { ofLeft, ofRight: (right) => prints.of(actual[right], scope), fits, onMiss };
  }
}

/** Gives up after so many misses, which keeps a poor hash linear. */
function allow(misses: number): () => boolean {
  let left = Math.ceil(misses);
  return () => left-- > 0;
}

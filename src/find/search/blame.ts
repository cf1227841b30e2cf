// Finds the queries behind tests that fail in one of two orders. A run "exposes" a query to a test if the query has the
// order that the test fails in. A failure is firm evidence. A pass is not, since a hold of the clock can end too soon.
import { type Case, type Contrast, type Observation, observe } from './case';
import { chanceOfCoincidence, countBits, inTurn } from './evidence';
import { orderIn, type Suite, type Trial } from './trial';

/** How unlikely chance must be as an explanation: before any query is looked for, and before a test is blamed. */
const SUSPICION = 1 / 20;
const PROOF = 1 / 2000;
const MOST_ROUNDS = 20;
/** How often a run must pass before it clears queries that were expected to fail. */
const TRIES = 3;

/** Gives each id a different half of as few runs as that takes. Ten runs serve 252 ids. */
function halvesOf(ids: readonly string[]): string[][] {
  for (let runs = 0; ; runs++) {
    const codes = Array.from({ length: 2 ** runs }, (_, code) => code).filter((code) => countBits(code) === runs >> 1);
    if (codes.length < ids.length) continue;
    return Array.from({ length: runs }, (_, run) => ids.filter((_id, at) => (codes[at]! >> run) & 1));
  }
}

export class Inquiry<Test> {
  private readonly contrasts: ReadonlyMap<Case<Test>, Contrast>;
  /** The cases that are neither concluded nor given up. Each run serves them all. */
  private open: Case<Test>[];
  /** For a case that the halves point to one query for, that query. */
  private readonly guesses = new Map<Case<Test>, string>();
  /** The runs that the guesses were made from, which are therefore no evidence for them. */
  private readonly halves = new Set<Trial>();

  constructor(
    private readonly suite: Suite<Test>,
    cases: readonly Case<Test>[],
    holdsClock: boolean,
  ) {
    this.contrasts = new Map(cases.map((one) => [one, one.contrast(holdsClock)!]));
    this.open = [...cases];
  }

  async run(): Promise<void> {
    await this.confirm(SUSPICION);
    if (this.open.length === 0) return;
    this.suite.suspect(this.open.map(({ test }) => test));
    await this.guess();
    await this.confirm(PROOF);

    const culprits = new Map<string, string[]>();
    for (let one = this.open[0]; one; one = this.open[0]) {
      const causes = await this.causesOf(one, [...culprits.values()]);
      for (const cause of causes) culprits.set(String(cause), cause);
      if (this.follows(one)) this.conclude(one, causes);
      this.open = this.open.filter((other) => other !== one);
    }
  }

  private conclude(one: Case<Test>, causes: string[][]): void {
    one.conclusion = { kind: 'finding', contrast: this.contrasts.get(one)!, causes };
    this.open = this.open.filter((other) => other !== one);
  }

  /** A run that exposes only these queries, or all but these. */
  private trialOf(one: Case<Test>, which: 'only' | 'all but', ids: readonly string[]): Trial {
    const { failing, passing, holdsClock } = this.contrasts.get(one)!;
    const [order, other] = which === 'only' ? [passing, failing] : [failing, passing];
    return ids.length > 0
      ? { order, except: { ids: ids.toSorted(), order: other }, holdsClock }
      : { order, holdsClock };
  }

  private historyOf(one: Case<Test>): Observation[] {
    const { failing, passing, holdsClock } = this.contrasts.get(one)!;
    const isOurs = (order: string | undefined): boolean =>
      order === undefined || order === failing || order === passing;
    return one.under(holdsClock).filter(({ trial }) => isOurs(trial.order) && isOurs(trial.except?.order));
  }

  private failuresOf(one: Case<Test>): Trial[] {
    return this.historyOf(one).flatMap(({ trial, isRed }) => (isRed ? trial : []));
  }

  private exposes(one: Case<Test>, trial: Trial, ids: readonly string[]): boolean {
    return ids.every((id) => orderIn(trial, id) === this.contrasts.get(one)!.failing);
  }

  /** False once it has failed with no query exposed. */
  private follows(one: Case<Test>): boolean {
    return !this.failuresOf(one).some(({ order, except }) => !except && order === this.contrasts.get(one)!.passing);
  }

  private fitsGuess(one: Case<Test>): boolean {
    const guess = this.guesses.get(one);
    return guess !== undefined && this.failuresOf(one).every((trial) => this.exposes(one, trial, [guess]));
  }

  private chanceOf(one: Case<Test>): number {
    const guess = this.fitsGuess(one) ? this.guesses.get(one) : undefined;
    const evidence = this.historyOf(one).filter(({ trial }) => (guess ? !this.halves.has(trial) : !trial.except));
    const isExposed = ({ trial }: Observation): boolean => this.exposes(one, trial, [guess ?? '']);
    return chanceOfCoincidence(
      evidence.filter(isExposed),
      evidence.filter((seen) => !isExposed(seen)),
    );
  }

  /** Runs both orders until chance is this unlikely for each case, and gives up those for which it is not. A guess that is proven ends its case. */
  private async confirm(chance: number): Promise<void> {
    for (let round = 0; ; round++) {
      const proven = this.open.filter((one) => this.fitsGuess(one) && this.chanceOf(one) <= PROOF);
      for (const one of proven) this.conclude(one, [[this.guesses.get(one)!]]);
      const doubtful = this.open.filter((one) => this.follows(one) && this.chanceOf(one) > chance);
      if (doubtful.length === 0 || round === MOST_ROUNDS) break;
      const [one] = doubtful as [Case<Test>];
      for (const which of inTurn<'only' | 'all but'>(this.historyOf(one).length >> 1, 'only', 'all but')) {
        await observe(this.suite, doubtful, this.trialOf(one, which, []), 'to confirm');
      }
    }
    this.open = this.open.filter((one) => this.follows(one) && this.chanceOf(one) <= chance);
  }

  /** Whether it fails in such a run. A run that it has been in before counts as a try. */
  private async fails(one: Case<Test>, which: 'only' | 'all but', ids: readonly string[], tries = 1): Promise<boolean> {
    const trial = this.trialOf(one, which, ids);
    const key = JSON.stringify(trial);
    const seen = (): Observation[] =>
      one.history.filter((other) => !this.halves.has(other.trial) && JSON.stringify(other.trial) === key);
    const isRed = (): boolean => seen().some((other) => other.isRed);
    for (let left = tries - seen().length; left > 0 && !isRed(); left--)
      await observe(this.suite, this.open, trial, 'to find the query');
    return isRed();
  }

  /** The queries that every one of its failures exposed. */
  private suspectsOf(one: Case<Test>): string[] {
    const failures = this.failuresOf(one);
    return [...one.ids].filter((id) => failures.every((trial) => this.exposes(one, trial, [id])));
  }

  /** A test with one cause spells out its id by the halves that it fails in. That id is then tried alone, and left out. */
  private async guess(): Promise<void> {
    const [first] = this.open as [Case<Test>];
    for (const half of halvesOf([...new Set(this.open.flatMap(({ ids }) => [...ids]))].sort())) {
      const trial = this.trialOf(first, 'only', half);
      this.halves.add(trial);
      await observe(this.suite, this.open, trial, 'to find the query');
    }
    for (const [one, suspects] of this.open.map((one) => [one, this.suspectsOf(one)] as const)) {
      if (suspects.length === 1 && (await this.fails(one, 'only', suspects, TRIES)))
        this.guesses.set(one, suspects[0]!);
    }
    const guessed = [...new Set(this.guesses.values())];
    for (const one of this.guesses.keys()) await this.fails(one, 'all but', guessed);
  }

  /** Looks into each failure that the causes so far do not explain. Gives none unless they explain them all. */
  private async causesOf(one: Case<Test>, known: readonly string[][]): Promise<string[][]> {
    const causes: string[][] = [];
    const unexplained = (): Trial | undefined =>
      this.failuresOf(one).findLast((trial) => !causes.some((cause) => this.exposes(one, trial, cause)));
    for (let failure = unexplained(); failure; failure = unexplained()) {
      const exposed = [...one.ids].filter((id) => this.exposes(one, failure, [id])).sort();
      // Tests often share a cause, and then its runs have been made already.
      const likely = [...known, this.suspectsOf(one).sort()].filter((ids) => this.exposes(one, failure, ids));
      let start: string[] | undefined;
      for (const ids of likely) if (!start && ids.length > 0 && (await this.fails(one, 'only', ids))) start = ids;
      if (!start && !(exposed.length > 0 && (await this.fails(one, 'only', exposed, TRIES)))) return [];
      causes.push(await this.prune(one, await this.bisect(one, [], start ?? exposed)));
      if (!unexplained()) await this.fails(one, 'all but', [...new Set(causes.flat())]);
    }
    return causes;
  }

  /** The fewest of `ids` that fail it beside `base`, given that all of them do. */
  private async bisect(one: Case<Test>, base: string[], ids: string[]): Promise<string[]> {
    if (ids.length === 1) return ids;
    const [left, right] = [ids.slice(0, ids.length >> 1), ids.slice(ids.length >> 1)] as const;
    for (let tries = 1; tries < TRIES; tries++) {
      for (const half of [left, right])
        if (await this.fails(one, 'only', [...base, ...half], tries)) return this.bisect(one, base, half);
    }
    const inLeft = await this.bisect(one, [...base, ...right], left);
    return [...inLeft, ...(await this.bisect(one, [...base, ...inLeft], right))];
  }

  /** Drops a query that only got in through passes that were luck. */
  private async prune(one: Case<Test>, cause: string[]): Promise<string[]> {
    const isUnsteady = this.historyOf(one).some(({ trial, isRed }) => !isRed && this.exposes(one, trial, cause));
    for (const id of cause.length > 1 ? cause : []) {
      const rest = cause.filter((other) => other !== id);
      if (await this.fails(one, 'only', rest, isUnsteady ? 3 * TRIES : TRIES)) return this.prune(one, rest);
    }
    return cause;
  }
}

// What was reordered during each test, and what must end with it. It knows no runner: a test or a suite is any object.
import { type CallSite, captureTrace } from '../call-site';
import { finder } from '../finder';
import type { Move, Subject } from '../reordering';

export interface Entry extends Subject {
  readonly moves: readonly Move[];
  readonly site: CallSite;
  /** It came before the test started, as in `beforeAll`. */
  readonly isEarlier?: boolean;
  /** Where the query was last traced, if tests no longer trace it. */
  readonly lastTrace?: Error | undefined;
}

/** One entry for each id, the latest last. */
type Entries = Map<string, Entry>;

interface Running {
  readonly entries: Entries;
  /** The suites that it is in, the outermost first. */
  readonly suites: readonly object[];
}

interface CleanUp {
  readonly run: () => void;
  /** It runs when all of these have ended, since any of the tests that run together may have asked for it. */
  readonly tests: Set<object>;
}

/** A stack costs more than a small query, so each is traced only so often in a test, and in so many tests of a file. */
const MOST_TRACES = 8;
const MOST_TESTS = 5;

function put(entries: Entries, entry: Entry): void {
  const earlier = entries.get(entry.id);
  entries.delete(entry.id);
  if (!earlier) return void entries.set(entry.id, entry);
  const site = earlier.site.trace || !entry.site.trace ? earlier.site : entry.site;
  const isKnown = site === earlier.site && entry.moves.every((move) => earlier.moves.includes(move));
  entries.set(
    entry.id,
    isKnown ? earlier : { ...entry, site, moves: [...new Set([...earlier.moves, ...entry.moves])] },
  );
}

export class TestLog {
  private readonly running = new Map<object, Running>();
  private betweenTests: Entries = new Map();
  private readonly beforeSuite = new WeakMap<object, Entries>();
  private readonly traceCounts = new Map<string, number>();
  /** How many of the file's tests have traced each query. */
  private readonly testCounts = new Map<string, number>();
  /** Only those of the last test that may trace, since a trace keeps all that its frames hold. */
  private readonly lastTraces = new Map<string, Error>();
  private readonly announced = new Map<string, Error | undefined>();
  private readonly cleanUps = new Set<CleanUp>();

  get isInTest(): boolean {
    return this.running.size > 0;
  }

  add(entry: Entry): void {
    // A note would give a seed that was not used.
    if (finder) return;
    if (entry.site.trace) this.traceCounts.set(entry.id, MOST_TRACES);
    if (!this.isInTest) put(this.betweenTests, entry);
    for (const { entries } of this.running.values()) put(entries, entry);
  }

  /** Keeps the current stack for the next `traceFor`, unless one is kept already, as from a pool before its client. */
  announce(id: string): void {
    this.announced.set(id, this.traceFor(id));
  }

  traceFor(id: string, mostTests = MOST_TESTS): Error | undefined {
    const announced = this.announced.get(id);
    if (this.announced.delete(id)) return announced;
    const count = this.traceCounts.get(id) ?? 0;
    const tests = (this.testCounts.get(id) ?? 0) + (count === 0 ? 1 : 0);
    if (count >= MOST_TRACES || tests > mostTests) return undefined;
    const trace = captureTrace();
    this.traceCounts.set(id, count + 1);
    this.testCounts.set(id, tests);
    if (tests === mostTests) this.lastTraces.set(id, trace);
    return trace;
  }

  /** If no test is running, that is the end of the file. */
  atEndOfTest(run: () => void): void {
    this.cleanUps.add({ run, tests: new Set(this.running.keys()) });
  }

  atEndOfFile(run: () => void): void {
    this.cleanUps.add({ run, tests: new Set() });
  }

  /** What was reordered since the last test counts for the suites that this one is the first to enter. */
  startTest(test: object, suites: readonly object[]): void {
    for (const suite of suites) {
      if (this.beforeSuite.has(suite)) continue;
      this.beforeSuite.set(suite, this.betweenTests);
      this.betweenTests = new Map();
    }
    this.betweenTests.clear();
    this.forgetTraces();
    this.running.set(test, { entries: new Map(), suites });
  }

  /** Gives what was reordered for a test that failed, the latest first. */
  endTest(test: object, hasFailed: boolean): Entry[] {
    const running = this.running.get(test);
    this.running.delete(test);
    this.forgetTraces();
    for (const one of this.cleanUps) if (one.tests.delete(test) && one.tests.size === 0) this.cleanUp(one);
    if (!hasFailed) return [];

    const all: Entries = new Map();
    // In Jest, a test whose `beforeAll` failed ends without having started.
    const earlier = running?.suites.map((suite) => this.beforeSuite.get(suite)!) ?? [this.betweenTests];
    for (const entries of earlier) for (const entry of entries.values()) put(all, { ...entry, isEarlier: true });
    for (const entry of running?.entries.values() ?? []) {
      all.delete(entry.id);
      all.set(entry.id, entry);
    }
    return [...all.values()].reverse().map((entry) => ({ ...entry, lastTrace: this.lastTraces.get(entry.id) }));
  }

  endFile(): void {
    for (const one of this.cleanUps) this.cleanUp(one);
    this.betweenTests.clear();
    this.testCounts.clear();
    this.lastTraces.clear();
    this.forgetTraces();
  }

  private cleanUp(one: CleanUp): void {
    this.cleanUps.delete(one);
    one.run();
  }

  private forgetTraces(): void {
    this.traceCounts.clear();
    this.announced.clear();
  }
}

// The user's command, as a suite that the search can run. It keeps what the runs tell about queries.
import type { Move } from '../reorder/reordering';
import { count } from '../shared/text';
import type { FindRequest } from './arguments';
import { type Ending, launch } from './launch';
import type { Emit, FileResult, Place, Plan } from './protocol';
import type { Outcome, Suite, Trial } from './search/trial';
import { shellLine } from './shell';
import { KnownTests, nameOf, type Test } from './tests';

const MOST_SUSPECTS_SHOWN = 10;

export interface Run extends Outcome<Test>, Ending {
  readonly trial: Trial;
  /** A runner stopped before it had reported all its tests, or failed apart from them. */
  readonly hasCrashed: boolean;
}

type Traced = Trial & Pick<Plan, 'traced'>;

interface Query {
  readonly source: string;
  readonly moves: Set<Move>;
}

export function describeOrder({ order, except, holdsClock }: Trial): string {
  const words = (name: string): string =>
    name === 'given' ? 'as given' : name === 'reversed' ? name : `shuffled with seed ${name}`;
  const rows = except
    ? `${count(except.ids.length)} of the queries ${words(except.order)}, the rest ${words(order)}`
    : `rows ${words(order)}`;
  return holdsClock ? rows : `${rows}, real clock`;
}

export class CommandSuite implements Suite<Test> {
  runs = 0;
  readonly reached = new Set<string>();
  readonly unpatched = new Set<string>();
  readonly queries = new Map<string, Query>();
  readonly leftAlone = new Map<string, { readonly source: string; readonly why: string }>();
  readonly places: Place[] = [];
  private readonly known = new KnownTests();
  /** Stands for the command, if its first run starts no runner that we know. */
  private asOneTest: Test | undefined;
  /** A run that takes far longer than the first is taken to hang. */
  private patience: number | undefined;

  constructor(
    private readonly request: FindRequest,
    public stop: AbortSignal,
  ) {}

  suspect(tests: readonly Test[]): void {
    console.error(`So far, the verdict of ${count(tests.length, 'test')} follows the order:`);
    for (const test of tests.slice(0, MOST_SUSPECTS_SHOWN)) console.error(`  ${nameOf(test)}`);
  }

  /** A red package can stop `pnpm -r` before it reaches the next, so the files that did not run are tried alone. */
  async run(trial: Traced, tests: readonly Test[] | undefined, purpose: string): Promise<Outcome<Test>> {
    const verdicts = new Map<Test, boolean>();
    const ids = new Set<string>();
    let files = tests && [...new Set(tests.map(({ file }) => file))];
    for (;;) {
      const run = await this.runOnce(trial, files, purpose);
      for (const [test, isRed] of run.verdicts) if (!verdicts.has(test)) verdicts.set(test, isRed);
      for (const id of run.ids) ids.add(id);
      const ran = new Set([...run.verdicts.keys()].map(({ file }) => file));
      const missed = files?.filter((file) => !ran.has(file));
      if (!missed?.length || missed.length === files!.length) return { verdicts, ids };
      files = missed;
    }
  }

  async runOnce(trial: Traced, files: readonly string[] | undefined, purpose: string): Promise<Run> {
    const { command, ignore } = this.request;
    this.stop.throwIfAborted();
    const scope = files && !this.asOneTest ? count(files.length, 'file') : 'all tests';
    console.error(`Run ${++this.runs}, ${purpose}: ${scope}, ${describeOrder(trial)}`);

    const results: FileResult[] = [];
    const ids = new Set<string>();
    const runners = { runnerFound: 0, runnerStarted: 0, runnerEnded: 0 };
    const plan = { ...trial, ignore, files: this.asOneTest ? undefined : files };
    const onEvent: Emit = (event) => {
      if (event.type === 'file') results.push(event);
      else if (event.type === 'reached') this.reached.add(event.name);
      else if (event.type === 'unpatched') this.unpatched.add(event.message);
      else if (event.type === 'leftAlone') this.leftAlone.set(event.id, { source: event.source, why: event.why });
      else if (event.type === 'place') this.places.push(event);
      else if (event.type === 'moved') {
        ids.add(event.id);
        const { source = event.source, moves = [] } = this.queries.get(event.id) ?? {};
        this.queries.set(event.id, { source, moves: new Set([...moves, ...event.moves]) });
      } else if (event.type !== 'group') runners[event.type]++;
    };
    const start = Date.now();
    const ending = await launch(command, plan, this.stop, onEvent, this.patience);
    this.patience ??= 60_000 + 5 * (Date.now() - start);

    const hasFailed = ending.exitCode !== 0;
    // A command that fails before it reaches a driver did not get as far as its tests.
    if (this.runs === 1 && runners.runnerFound + runners.runnerStarted === 0 && (this.reached.size > 0 || !hasFailed)) {
      this.asOneTest = { file: '', name: shellLine(command) };
    }
    const verdicts = this.asOneTest ? new Map([[this.asOneTest, hasFailed]]) : this.known.verdictsOf(results);
    const hasCrashed =
      runners.runnerEnded < runners.runnerStarted || (hasFailed && ![...verdicts.values()].includes(true));
    return { ...ending, trial, verdicts, ids, hasCrashed };
  }
}

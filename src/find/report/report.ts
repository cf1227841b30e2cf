// What was found, as `--json` writes it.
import { fromRoot } from '../../reorder/call-site';
import { type Reordering, reasonOf } from '../../reorder/reordering';
import type { FindRequest } from '../arguments';
import type { CommandSuite } from '../command-suite';
import type { Place } from '../protocol';
import type { Case, Contrast } from '../search/case';
import { shellLine } from '../shell';
import type { Test } from '../tests';

export interface Finding {
  readonly queries: readonly (Reordering & { readonly lines: readonly string[] })[];
  readonly tests: readonly Test[];
  readonly replay: string;
}

export interface Report {
  readonly findings: readonly Finding[];
  readonly failing: readonly Test[];
  readonly flaky: readonly Test[];
  readonly needsClock: readonly Test[];
  readonly leftAlone: readonly { readonly source: string; readonly why: string }[];
  readonly drivers: readonly string[];
  readonly tests: number;
  readonly runs: number;
}

const shown = ({ file, name }: Test): Test => ({ file: fromRoot(file), name });

export function replayLine(
  ids: readonly string[],
  { failing, passing, holdsClock }: Contrast,
  { command, ignore }: FindRequest,
): string {
  // `replay` gives the other queries the order `given` or `reversed`, and no seed.
  const which = ids.length > 0 && !/\d/.test(passing) ? ids.join() : 'all';
  const flags = [
    ...(failing === 'reversed' ? [] : ['--order', failing]),
    ...(holdsClock ? [] : ['--real-clock']),
    ...ignore.map((entry) => `--ignore=${entry}`),
  ];
  return shellLine(['npx', 'orderless', 'replay', which, ...flags, '--', ...command]);
}

/** A query can be sent from several places. One that a red test was seen to reach is best, then one in its file. */
function linesOf(id: string, tests: readonly Test[], places: readonly Place[]): string[] {
  const plain = (name: string): string => name.replaceAll(' > ', ' ');
  const isInTest = ({ test }: Place): boolean =>
    test !== undefined && tests.some(({ name }) => plain(name).endsWith(plain(test)));
  const isInFile = ({ lines }: Place): boolean =>
    lines.some((line) => tests.some(({ file }) => line.startsWith(`${file}:`)));
  const rank = (place: Place): number => 2 * Number(isInTest(place)) + Number(isInFile(place));
  const [best] = places.filter((place) => place.id === id).sort((a, b) => rank(b) - rank(a));
  return best?.lines.map(fromRoot) ?? [];
}

export function reportOf(
  cases: readonly Case<Test>[],
  tests: number,
  suite: CommandSuite,
  request: FindRequest,
): Report {
  const groups = new Map<string, { ids: readonly string[]; replay: string; tests: Test[] }>();
  const others = { failing: [] as Test[], flaky: [] as Test[], needsClock: [] as Test[] };
  for (const one of cases) {
    const conclusion = one.conclusion ?? one.guess();
    if (conclusion.kind !== 'finding') {
      others[conclusion.kind].push(shown(one.test));
      continue;
    }
    for (const ids of conclusion.causes.length > 0 ? conclusion.causes : [[]]) {
      const replay = replayLine(ids, conclusion.contrast, request);
      const key = `${ids} ${replay}`;
      groups.set(key, { ids, replay, tests: [...(groups.get(key)?.tests ?? []), one.test] });
    }
  }

  const findings = [...groups.values()]
    .sort((a, b) => Number(a.ids.length === 0) - Number(b.ids.length === 0) || b.tests.length - a.tests.length)
    .map(({ ids, replay, tests }) => ({
      queries: ids.map((id) => {
        const { source, moves } = suite.queries.get(id)!;
        return { id, source, reason: reasonOf([...moves]), lines: linesOf(id, tests, suite.places) };
      }),
      tests: tests.map(shown),
      replay,
    }));
  const drivers = [...suite.reached].filter((name) => !name.startsWith('reorder')).sort();
  return { findings, ...others, leftAlone: [...suite.leftAlone.values()], drivers, tests, runs: suite.runs };
}

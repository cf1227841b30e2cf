// Tells which result of one run is which test of another.
import { fromRoot } from '../reorder/call-site';
import { addToGroup } from '../shared/groups';
import { visible } from '../shared/text';
import type { FileResult } from './protocol';

export interface Test {
  /** Empty if the whole command counts as one test. */
  readonly file: string;
  readonly name: string;
  /** It stands for what its file does outside its tests. */
  readonly isFile?: boolean;
}

export function nameOf({ file, name }: Test): string {
  return visible(file ? `${fromRoot(file)} > ${name}` : name);
}

interface KnownFile {
  readonly itself: Test;
  readonly tests: Test[];
}

export class KnownTests {
  private readonly files = new Map<string, KnownFile>();

  /** Whether each test that ran is red. A file that a command ran twice has the tests of both times. */
  verdictsOf(results: readonly FileResult[]): Map<Test, boolean> {
    const merged = new Map<string, FileResult>();
    for (const result of results) {
      const key = `${result.project}\0${result.file}`;
      const { tests = [], isBroken = false } = merged.get(key) ?? {};
      merged.set(key, { ...result, tests: [...tests, ...result.tests], isBroken: isBroken || result.isBroken });
    }

    const verdicts = new Map<Test, boolean>();
    for (const [key, { file, isBroken, tests }] of merged) {
      const known = this.files.get(key) ?? { itself: { file, name: '(outside its tests)', isFile: true }, tests: [] };
      this.files.set(key, known);
      verdicts.set(known.itself, isBroken);
      for (const [at, test] of match(known, tests).entries()) {
        if (tests[at]!.state !== 'skipped') verdicts.set(test, tests[at]!.state === 'failed');
      }
    }
    return verdicts;
  }
}

/** By name, and those whose names vary by position. Any other is new. */
function match(known: KnownFile, results: FileResult['tests']): Test[] {
  const byName = new Map<string, Test[]>();
  for (const test of known.tests) addToGroup(byName, test.name, test);
  const named = results.map(({ name }) => byName.get(name)?.shift());
  const taken = new Set(named);
  const unnamed = known.tests.map((test) => (taken.has(test) ? undefined : test));
  return named.map((test, at) => {
    const found = test ?? unnamed[at];
    if (found) return found;
    known.tests.push({ file: known.itself.file, name: results[at]!.name });
    return known.tests.at(-1)!;
  });
}

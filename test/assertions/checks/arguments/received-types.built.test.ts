// The built declarations, as the compiler and an editor see them.
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { linkedProject } from '../../../support/project';
import { PRELUDES, typeTests } from '../../../support/suites';

function languageService(files, entry) {
  const { folder } = linkedProject({ 'package.json': { type: 'module' }, ...files });
  const options = {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    skipLibCheck: true,
    types: ['node', entry],
  };
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCurrentDirectory: () => folder,
    getCompilationSettings: () => options,
    getScriptFileNames: () => Object.keys(files).map((name) => join(folder, name)),
    getScriptVersion: () => '1',
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ''),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
  return { service, pathOf: (name) => join(folder, name) };
}

const DECLARED = `import type { V1Pod } from '@kubernetes/client-node';
  import { isSortedBy, unorderedEqual } from 'orderless';
  interface Row { total: number; owner?: { id: number }; lines: { sku: string }[]; save(): void }
  interface Tree { name: string; parent: Tree | null; children: Tree[] }
  declare const rows: Row[], trees: Tree[], pod: V1Pod;`;

const KEYS = ['lines', 'owner', 'owner.id', 'total'];
const PATTERNS = [...KEYS, 'lines.sku'];

/** The cursor is in the empty string. */
const EXACTLY = {
  "expect(rows).toBeSortedBy('')": KEYS,
  "expect(rows).not.toHaveCounts('', {})": KEYS,
  "expect(Promise.resolve(rows)).resolves.toHaveMaxBy('', {})": KEYS,
  "expect(rows).toBeSortedBy('total', { thenBy: [{ by: '' }] })": KEYS,
  "expect(rows).toHaveOrder([1, 2], { per: '' })": KEYS,
  "expect(rows).toEqualUnordered([], { ignore: [''] })": PATTERNS,
  "expect(rows).toContainAll([1], { ordered: [''] })": PATTERNS,
  "isSortedBy(rows, '')": KEYS,
  "unorderedEqual(rows, [], { ordered: [''] })": PATTERNS,
};
const AMONG = {
  "expect(trees).toBeSortedBy('')": ['name', 'parent.parent.name'],
  "expect(trees).toEqualUnordered([], { ignore: [''] })": ['children.parent.name'],
  "expect(pod).toEqualUnordered({}, { ordered: [''] })": ['metadata.uid', 'spec.containers.args'],
};

describe.each([
  ['Vitest', PRELUDES.vitest, 'orderless/vitest'],
  ['Jest', PRELUDES.jestGlobals, 'orderless/jest'],
])('%s', (_, prelude, entry) => {
  test('right programs compile, and wrong ones do not', () => {
    const files = typeTests(prelude);
    const { service, pathOf } = languageService(files, entry);
    const faults = Object.keys(files).flatMap((name) => service.getSemanticDiagnostics(pathOf(name)));
    expect(
      faults.map(({ file, start, messageText }) => [
        file.text.slice(start, start + 80),
        ts.flattenDiagnosticMessageText(messageText, ' '),
      ]),
    ).toEqual([]);
  });

  test('an editor suggests the paths of the received value', () => {
    const source = [prelude, DECLARED, ...Object.keys({ ...EXACTLY, ...AMONG })].join(';\n');
    const { service, pathOf } = languageService({ 'a.ts': source }, entry);
    const suggested = (call) =>
      service
        .getCompletionsAtPosition(pathOf('a.ts'), source.indexOf(call) + call.indexOf("''") + 1, {})
        ?.entries.map(({ name }) => name);
    for (const [call, paths] of Object.entries(EXACTLY))
      expect(suggested(call)?.sort(), call).toEqual(paths.toSorted());
    for (const [call, paths] of Object.entries(AMONG))
      expect(suggested(call), call).toEqual(expect.arrayContaining(paths));
  });
});

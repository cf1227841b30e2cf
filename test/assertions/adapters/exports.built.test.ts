import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import * as orderless from '../../../src/assertions/index';
import { ROOT } from '../../support/project';

const CHECKS =
  'UnorderedEqual ContainsAll ContainsNone ContainsCause ContainsCauses HasExactCauses FieldPathMatch HasCounts IsSorted IsSortedBy HasMaxBy HasMinBy HasOrder CalledInAnyOrder'.split(
    ' ',
  );
const OTHERS =
  'causesOf readResponse addCauseFormat inStableOrder satisfying inEveryOrder eventually consistently MismatchError UsageError'.split(
    ' ',
  );

test('the main entry exports these and no more, since none can be taken back', () => {
  const forms = CHECKS.flatMap((name) => [name[0].toLowerCase() + name.slice(1), `assert${name}`]);
  expect(Object.keys(orderless).sort()).toEqual([...forms, ...OTHERS].sort());
});

test.each(['reorder.d.ts', 'reorder-vitest.d.ts', 'reorder-jest.d.ts'])(
  '%s exports the four functions, each with an example',
  (name) => {
    const entry = `${ROOT}dist/${name}`;
    const program = ts.createProgram([entry], { types: [], noLib: true, module: ts.ModuleKind.NodeNext });
    const checker = program.getTypeChecker();
    const documented = checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
      .map((symbol) => [
        symbol.name,
        checker
          .getAliasedSymbol(symbol)
          .getJsDocTags()
          .some((tag) => tag.name === 'example'),
      ]);
    expect(Object.fromEntries(documented)).toEqual({
      pauseReordering: true,
      reorderCalls: true,
      reorderRows: true,
      reordered: true,
    });
  },
);

test('reordering loads none of the checks, and they load none of it', () => {
  const codeOf = (file) => {
    const code = readFileSync(`${ROOT}dist/${file}`, 'utf8');
    return (
      code + [...code.matchAll(/^(?:import|export) .*'\.\/(.+)';$/gm)].map(([, imported]) => codeOf(imported)).join('')
    );
  };
  const holds = (file) => ['ORDERLESS_REORDER', '#dependencies'].map((text) => codeOf(file).includes(text));
  expect(['reorder.js', 'index.js', 'vitest.js'].map(holds)).toEqual([
    [true, false],
    [false, true],
    [false, true],
  ]);
});

test('a matcher builds its message only when asked, and returns nothing for a runner to diff', () => {
  let described = 0;
  const result = matchers.toEqualUnordered(
    [1],
    [{ asymmetricMatch: () => false, toString: () => `matcher ${++described}` }],
  );
  expect([Object.keys(result), described]).toEqual([['pass', 'message'], 0]);
  expect(result.message()).toContain('matcher');
});

test('every export and matcher in the built declarations has JSDoc with an example', () => {
  const entries = ['index', 'matchers'].map((name) => `${ROOT}dist/${name}.d.ts`);
  const program = ts.createProgram(entries, { types: [], module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const symbols = entries
    .flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))))
    .map((symbol) => checker.getAliasedSymbol(symbol))
    .flatMap((symbol) =>
      symbol.name.startsWith('Orderless') ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : symbol,
    );
  expect(symbols.map(({ name }) => name)).toEqual(
    expect.arrayContaining([...Object.keys(orderless), ...Object.keys(matchers)]),
  );
  expect(
    symbols.filter((symbol) => !symbol.getJsDocTags().some((tag) => tag.name === 'example')).map(({ name }) => name),
  ).toEqual([]);
});

test.each(['vitest.d.ts', 'jest.d.ts', 'jest.d.cts'])('%s only adds to the runner, and exports no type', (name) => {
  const entry = `${ROOT}dist/${name}`;
  const program = ts.createProgram([entry], { noResolve: true, noLib: true });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  expect(exported.map((symbol) => symbol.name)).toEqual([]);
});

test('the lint plugin is what both import and require give, and it loads no package', async () => {
  const imported = await import(`${ROOT}dist/eslint.js`);
  expect(Object.keys(imported)).toEqual(['default']);
  for (const plugin of [imported.default, createRequire(ROOT)('./dist/eslint.cjs')]) {
    expect(Object.keys(plugin)).toEqual(['meta', 'rules', 'configs']);
    expect(plugin.configs.recommended.plugins.orderless).toBe(plugin);
  }
  expect(readFileSync(`${ROOT}dist/eslint.js`, 'utf8')).not.toMatch(/^import (?!.*'path')/m);
});

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './support/project';

/** A folder may import from those after it. `.` holds the small files at the top of the assertions. */
const LAYERS = [
  'adapters',
  'flakes',
  'snapshots',
  'checks',
  'report',
  'causes',
  'equality',
  'pairing',
  'values',
  'paths',
  '.',
  'shared',
];

const files = readdirSync(`${ROOT}src`, { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => name.endsWith('.ts'));

/** What each file imports from the source, types included. */
const imports = new Map(
  files.map((file) => {
    const named = ts.preProcessFile(readFileSync(`${ROOT}src/${file}`, 'utf8')).importedFiles;
    const paths = named
      .filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(file, '..', fileName));
    return [file, paths.map((path) => (files.includes(`${path}.ts`) ? `${path}.ts` : `${path}/index.ts`))];
  }),
);

/** A product, or a folder of the assertions. */
function folderOf(file) {
  const [product, folder, rest] = file.split('/');
  return product !== 'assertions' ? product : folder === 'index.ts' ? 'adapters' : rest ? folder : '.';
}
const edges = [...imports].flatMap(([from, targets]) => targets.map((to) => ({ from, to })));
const edgesFrom = (folder) => edges.filter(({ from }) => folderOf(from) === folder);

test.each(LAYERS)('%s imports only from itself and the layers below', (layer) => {
  const allowed = LAYERS.slice(LAYERS.indexOf(layer));
  expect(edgesFrom(layer).length).toBeGreaterThan(0);
  expect(edgesFrom(layer).filter(({ to }) => !allowed.includes(folderOf(to)))).toEqual([]);
});

test('the lint plugin stands alone: it imports no other layer, and none imports it', () => {
  expect(edgesFrom('eslint').length).toBeGreaterThan(0);
  expect(edges.filter(({ from, to }) => (folderOf(from) === 'eslint') !== (folderOf(to) === 'eslint'))).toEqual([]);
});

test('reordering imports only what is shared, and only find imports it', () => {
  expect(edgesFrom('reorder').length).toBeGreaterThan(0);
  expect(edgesFrom('reorder').filter(({ to }) => !['reorder', 'shared'].includes(folderOf(to)))).toEqual([]);
  expect(
    edges.filter(({ from, to }) => !['reorder', 'find'].includes(folderOf(from)) && folderOf(to) === 'reorder'),
  ).toEqual([]);
});

test('find imports none of the assertions, and nothing imports it', () => {
  expect([...new Set(edgesFrom('find').map(({ to }) => folderOf(to)))].sort()).toEqual(['find', 'reorder', 'shared']);
  expect(edges.filter(({ from, to }) => folderOf(from) !== 'find' && folderOf(to) === 'find')).toEqual([]);
});

test('the search knows no runner and no driver', () => {
  expect(
    edges.filter(({ from, to }) => from.startsWith('find/search/') && !/^(?:find\/search|shared)\//.test(to)),
  ).toEqual([]);
});

test('the reader of SQL knows no driver', () => {
  const outside = edges.filter(({ from, to }) => from.startsWith('reorder/sql/') && !to.startsWith('reorder/sql/'));
  expect(outside.map(({ to }) => to)).toEqual(['reorder/hash.ts']);
});

test('pairing knows only indexes', () => {
  expect(edgesFrom('pairing').filter(({ to }) => folderOf(to) !== 'pairing' && to !== 'shared/groups.ts')).toEqual([]);
});

test.each(['snapshots', 'flakes'])('%s imports nothing from the checks', (folder) => {
  expect(edgesFrom(folder).filter(({ to }) => folderOf(to) === 'checks')).toEqual([]);
});

test.each(['checks', 'causes'])('%s compare only through the front', (folder) => {
  const used = new Set(edgesFrom(folder).map(({ to }) => to));
  expect([...used].filter((file) => folderOf(file) === 'equality').sort()).toEqual([
    'assertions/equality/compare.ts',
    'assertions/equality/rules.ts',
    'assertions/equality/runner.ts',
  ]);
});

test('only the entry points import the checks', () => {
  const importers = edges.filter(({ to }) => folderOf(to) === 'checks').map(({ from }) => folderOf(from));
  expect([...new Set(importers)].sort()).toEqual(['adapters', 'checks']);
});

test('there is no circle of imports', () => {
  const left = new Set(files);
  for (let before = -1; before !== left.size; ) {
    before = left.size;
    for (const file of left) if (!imports.get(file).some((target) => left.has(target))) left.delete(file);
  }
  expect([...left]).toEqual([]);
});

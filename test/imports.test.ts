import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './support/project';

/** A folder may import from those after it. `.` holds the small files at the top of src. */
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

const folderOf = (file) => (file === 'index.ts' ? 'adapters' : file.includes('/') ? file.split('/')[0] : '.');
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

test('reordering stands apart: it imports only the files at the top, and nothing imports it', () => {
  expect(edgesFrom('reorder').length).toBeGreaterThan(0);
  expect(edgesFrom('reorder').filter(({ to }) => !['reorder', '.'].includes(folderOf(to)))).toEqual([]);
  expect(edges.filter(({ from, to }) => folderOf(from) !== 'reorder' && folderOf(to) === 'reorder')).toEqual([]);
});

test('the reader of SQL knows no driver', () => {
  const outside = edges.filter(({ from, to }) => from.startsWith('reorder/sql/') && !to.startsWith('reorder/sql/'));
  expect(outside.map(({ to }) => to)).toEqual(['reorder/hash.ts']);
});

test('pairing knows only indexes', () => {
  expect(edgesFrom('pairing').filter(({ to }) => folderOf(to) !== 'pairing' && to !== 'groups.ts')).toEqual([]);
});

test.each(['snapshots', 'flakes'])('%s imports nothing from the checks', (folder) => {
  expect(edgesFrom(folder).filter(({ to }) => folderOf(to) === 'checks')).toEqual([]);
});

test.each(['checks', 'causes'])('%s compare only through the front', (folder) => {
  const used = new Set(edgesFrom(folder).map(({ to }) => to));
  expect([...used].filter((file) => folderOf(file) === 'equality').sort()).toEqual([
    'equality/compare.ts',
    'equality/rules.ts',
    'equality/runner.ts',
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

import { execFileSync } from 'node:child_process';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { afterAll, describe, expect, test } from 'vitest';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';
import { outlineOf, shelf } from './connections';
import { newDatabase } from './new-database';

// Generating needs no engine, and with one named Prisma fetches none. It also makes no check for a newer version.
const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
execFileSync('node_modules/.bin/prisma', ['generate'], { cwd: import.meta.dirname, env, stdio: 'pipe' });
const { PrismaClient } = await import('.generated/client');

const db = new PrismaClient({ adapter: new PrismaPg(await newDatabase('postgres')) });
for (const text of shelf('postgres')) await db.$executeRawUnsafe(text);
afterAll(() => db.$disconnect());

const orderBy = { id: 'asc' };

describe.each(['join', 'query'])('Prisma, loading relations by %s', (relationLoadStrategy) => {
  const authors = (more) => db.authors.findMany({ relationLoadStrategy, ...more });

  test('each list is judged alone, and a stored one stays', async () => {
    reorderDuringTest(pg);
    const all = await authors({ include: { books: { include: { notes: true } } } });
    expect([outlineOf(all), all[0].tags]).toEqual(['2(4(87)3(65))1(2(43)1(21))', ['y', 'z']]);
    expect(
      outlineOf(await authors({ orderBy, take: 1, include: { books: { orderBy, include: { notes: true } } } })),
    ).toBe('1(1(21)2(43))');
    expect(
      outlineOf(await authors({ where: { id: 1 }, include: { books: { include: { notes: { orderBy } } } } })),
    ).toBe('1(2(34)1(12))');
  });

  test('a list inside a to-one relation is reached, and nested pages keep their order', async () => {
    reorderDuringTest(pg);
    const { author } = await db.books.findUnique({
      relationLoadStrategy,
      where: { id: 1 },
      include: { author: { include: { books: true } } },
    });
    expect([outlineOf([author]), author.tags]).toEqual(['1(21)', ['x', 'y']]);
    expect(outlineOf(await authors({ orderBy, include: { books: { take: 2 } } }))).toBe('1(12)2(34)');
    expect(outlineOf(await authors({ orderBy, include: { books: { orderBy, take: -2 } } }))).toBe('1(12)2(34)');
  });
});

test('pages, lookups that Prisma batches, and a bulk insert keep their order', async () => {
  reorderDuringTest(pg);
  expect(idsOf(await db.notes.findMany({ skip: 2, take: 3 }))).toBe('345');
  expect(idsOf(await db.notes.findMany({ cursor: { id: 5 }, take: -3, orderBy }))).toBe('345');
  expect(idsOf(await Promise.all([1, 2, 3].map((id) => db.notes.findUnique({ where: { id } }))))).toBe('123');
  expect(idsOf(await db.notes.createManyAndReturn({ data: [{ id: 9 }, { id: 10 }] }))).toBe('910');
});

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import { listUsers } from './users.js';

const db = new PGlite('data');
after(() => db.close());

test('lists the members of a team', async () => {
  await db.exec('create temporary table users (name text, team int, joined timestamptz)');
  // On a fast machine, both are stamped in the same millisecond.
  const users = ['ann', 'bob'].map((name) => [name, 1, new Date()]);
  for (const user of users) await db.query('insert into users values ($1, $2, $3)', user);
  assert.deepEqual(await listUsers(db, 1), ['ann', 'bob']);
});

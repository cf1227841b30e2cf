// A test that relies on the order of rows, on an embedded PostgreSQL: green by luck, red once rows are reordered, then cured.
import assert from 'node:assert/strict';
import { PGlite } from '@electric-sql/pglite';
import { assertUnorderedEqual } from 'orderless';
import { reorderRows } from 'orderless/reorder';

const db = new PGlite();
await db.exec("create table users (name text); insert into users values ('ann'), ('bob')");
const names = async (sql) => (await db.query(sql)).rows.map(({ name }) => name);

async function show(label, sql, assertion) {
  const found = await names(sql);
  let outcome = 'passes';
  try {
    assertion(found, ['ann', 'bob']);
  } catch (error) {
    if (!(error instanceof assert.AssertionError)) throw error;
    outcome = 'FAILS';
  }
  console.log(`  ${label.padEnd(22)}${sql.padEnd(38)}${found.join(', ')}  ${outcome}`);
}

console.log("A test expects ['ann', 'bob'] from a database:");
await show('deepEqual', 'select name from users', assert.deepEqual);

reorderRows(PGlite);
console.log('\nAfter reorderRows(PGlite):');
await show('deepEqual', 'select name from users', assert.deepEqual);

console.log('\nThe two cures:');
await show('deepEqual', 'select name from users order by name', assert.deepEqual);
await show('assertUnorderedEqual', 'select name from users', assertUnorderedEqual);
await db.close();

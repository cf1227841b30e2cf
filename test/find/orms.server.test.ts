// `orderless find` through each ORM: it reports three kinds of pick, with the user's line, and not once they are mended.
import { readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { newDatabase, newMongoUrl } from '../databases/new-database';
import { linkedInstallation, namesOf, projectIn } from './projects';

const ROWS = [1, 2, 3].map((id) => ({ id, team: id === 3 ? 2 : 1, day: id === 3 ? 1 : 2 }));
const TABLE = `create table posts (id int primary key, team int, day int);
  insert into posts values ${ROWS.map((row) => `(${Object.values(row)})`)}`;
const [postgres, mysql] = await Promise.all(['postgres', 'mysql'].map((dialect) => newDatabase(dialect, TABLE)));
const [POSTGRES, MYSQL] = [postgres, mysql].map((settings) => JSON.stringify({ ...settings, username: settings.user }));
const installation = linkedInstallation('test/databases');

/** How each is opened and closed, and its three queries. Each query adds `last`, which is empty until it is mended. */
const ORMS = {
  Prisma: {
    open: `import { PrismaPg } from '@prisma/adapter-pg'; import { PrismaClient } from './generated/client.ts';
      const db = new PrismaClient({ adapter: new PrismaPg(${POSTGRES}) }); const close = () => db.$disconnect();`,
    last: "{ id: 'asc' }",
    first: 'db.posts.findFirst({ where: { team: 1 }, orderBy: last })',
    latest: "db.posts.findFirst({ orderBy: [{ day: 'desc' }, ...last] })",
    page: "db.posts.findMany({ orderBy: [{ team: 'asc' }, ...last], skip, take: 1 })",
  },
  Drizzle: {
    open: `import { desc, eq } from 'drizzle-orm'; import { drizzle } from 'drizzle-orm/postgres-js'; import { integer, pgTable } from 'drizzle-orm/pg-core'; import postgres from 'postgres3';
      const posts = pgTable('posts', { id: integer(), team: integer(), day: integer() }); const client = postgres(${POSTGRES}); const db = drizzle(client, { schema: { posts } }); const close = () => client.end();`,
    last: 'posts.id',
    first: 'db.query.posts.findFirst({ where: eq(posts.team, 1), orderBy: last })',
    latest: 'db.query.posts.findFirst({ orderBy: [desc(posts.day), ...last] })',
    page: 'db.select().from(posts).orderBy(posts.team, ...last).limit(1).offset(skip)',
  },
  Sequelize: {
    open: `import { DataTypes, Sequelize } from 'sequelize'; const db = new Sequelize({ dialect: 'postgres', ...${POSTGRES}, logging: false });
      const Post = db.define('post', { team: DataTypes.INTEGER, day: DataTypes.INTEGER }, { timestamps: false }); const close = () => db.close();`,
    last: "'id'",
    first: 'Post.findOne({ where: { team: 1 }, order: last })',
    latest: "Post.findOne({ order: [['day', 'desc'], ...last] })",
    page: "Post.findAll({ order: ['team', ...last], limit: 1, offset: skip })",
  },
  TypeORM: {
    open: `import { DataSource, EntitySchema } from 'typeorm'; const entity = new EntitySchema({ name: 'posts', columns: { id: { type: Number, primary: true }, team: { type: Number }, day: { type: Number } } });
      const db = await new DataSource({ type: 'mysql', ...${MYSQL}, entities: [entity] }).initialize(); const posts = db.getRepository(entity); const close = () => db.destroy();`,
    last: "{ id: 'asc' }",
    first: 'posts.findOne({ where: { team: 1 }, order: last[0] })',
    latest: "posts.findOne({ where: {}, order: { day: 'desc', ...last[0] } })",
    page: "posts.find({ order: { team: 'asc', ...last[0] }, skip, take: 1 })",
  },
  Knex: {
    open: `import knex from 'knex'; const db = knex({ client: 'better-sqlite3', connection: { filename: ':memory:' }, useNullAsDefault: true });
      for (const sql of ${JSON.stringify(TABLE.split(';'))}) await db.raw(sql); const close = () => db.destroy();`,
    last: "'id'",
    first: "db('posts').where({ team: 1 }).orderBy(last).first()",
    latest: "db('posts').orderBy([{ column: 'day', order: 'desc' }, ...last]).first()",
    page: "db('posts').orderBy(['team', ...last]).limit(1).offset(skip)",
  },
  Mongoose: {
    open: `import mongoose from 'mongoose'; await mongoose.connect('${newMongoUrl()}'); const close = () => mongoose.disconnect();
      const Post = mongoose.model('Post', new mongoose.Schema({ id: Number, team: Number, day: Number })); if (!(await Post.countDocuments())) await Post.insertMany(${JSON.stringify(ROWS)});`,
    last: "['id', 1]",
    first: 'Post.findOne({ team: 1 }).sort(last)',
    latest: "Post.findOne().sort([['day', -1], ...last])",
    page: "Post.find().sort([['team', 1], ...last]).skip(skip).limit(1)",
  },
};

function filesFor({ open, last, first, latest, page }, isMended) {
  return {
    'posts.mjs': `export const first = async () => await ${first};
      export const latest = async () => await ${latest};
      export const page = async (skip) => await ${page};
      ${open}
      const last = [${isMended ? last : ''}]; export { close };`,
    'posts.test.mjs': `import assert from 'node:assert'; import { after, test } from 'node:test'; import * as posts from './posts.mjs';
      after(posts.close);
      test('first', async () => assert.equal((await posts.first()).id, 1));
      test('latest', async () => assert.equal((await posts.latest()).id, 1));
      test('walk', async () => assert.notEqual((await posts.page(0))[0].id, (await posts.page(1))[0].id));`,
  };
}

async function generatePrisma(project) {
  const header = readFileSync(new URL('../databases/schema.prisma', import.meta.url), 'utf8').split('model')[0];
  const generator = header.replace('".generated"', '"generated"\n  importFileExtension = "ts"\n  moduleFormat = "esm"');
  project.write({
    'schema.prisma': `${generator}model posts {\n id Int @id\n team Int\n day Int\n}`,
    'package.json': { type: 'module' },
  });
  await project.succeed([
    'env',
    'CHECKPOINT_DISABLE=1',
    `PRISMA_SCHEMA_ENGINE_BINARY=${process.execPath}`,
    'prisma',
    'generate',
  ]);
}

describe.concurrent('a first match, the latest of two ties, and a walk over pages', () => {
  test.for(Object.keys(ORMS))('are found through %s, until they are mended', async (name, { expect }) => {
    const project = projectIn(installation, filesFor(ORMS[name], false));
    if (name === 'Prisma') await generatePrisma(project);
    const { report, stdout, stderr } = await project.find('node', 'posts.test.mjs');
    const found = report?.findings.map(
      ({ tests, queries: [query] }) => `${namesOf(tests)}: ${query?.reason} at ${query?.lines[0]}`,
    );
    expect(found?.sort(), stdout + stderr).toEqual([
      'first: picked at posts.mjs:1',
      'latest: picked at posts.mjs:2',
      'walk: picked at posts.mjs:3',
    ]);
    expect(stdout).toMatch(/order by a unique column, or narrow the WHERE|Sort by a unique field/);

    project.write(filesFor(ORMS[name], true));
    expect(await project.find('node', 'posts.test.mjs')).toMatchObject({ status: 0, report: { tests: 3, runs: 2 } });
  });
});

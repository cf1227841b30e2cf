import { execFileSync } from 'node:child_process';
import { PrismaPg } from '@prisma/adapter-pg';
import { DataTypes, Sequelize } from 'sequelize';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { causesOf, containsCause, hasExactCauses } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';
import { newDatabase } from './new-database';

const caught = (promise) => promise.then(expect.unreachable, (error) => error);

test.each(['postgres', 'mysql'])("Sequelize's validatorKey is found as a code, on %s", async (dialect) => {
  const { user: username, ...settings } = await newDatabase(dialect);
  const db = new Sequelize({ dialect, username, ...settings, logging: false });
  onTestFinished(() => db.close());
  const User = db.define('user', {
    email: { type: DataTypes.STRING, unique: true, validate: { isEmail: true } },
    name: { type: DataTypes.STRING, allowNull: false },
  });
  await db.sync();
  await User.create({ email: 'a@example.com', name: 'Ann' });

  const invalid = await caught(User.create({ email: 'a' }));
  const inBulk = await caught(User.bulkCreate([{ email: 'a' }], { validate: true }));
  const expected = [
    { field: 'email', code: 'isEmail' },
    { field: 'name', code: 'is_null' },
  ];
  for (const held of [invalid, inBulk, { status: 422, body: JSON.stringify(invalid) }]) {
    expect(hasExactCauses(held, expected)).toBe(true);
    expect(containsCause(held, { field: 'name', code: 'isEmail' })).toBe(false);
  }
  expect(causesOf(invalid).map(({ code }) => code)).toEqual(['Validation error', 'notNull Violation']);
  const taken = await caught(User.create({ email: 'a@example.com', name: 'Bob' }));
  expect(hasExactCauses(taken, [{ field: 'email', code: 'not_unique' }])).toBe(true);
});

describe("Prisma's P2002", async () => {
  // Generating needs no engine, and with one named Prisma fetches none. It also makes no check for a newer version.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  const options = { cwd: import.meta.dirname, env, stdio: 'pipe' };
  execFileSync('node_modules/.bin/prisma', ['generate', '--schema', 'causes/schema.prisma'], options);
  const { Prisma, PrismaClient } = await import('./causes/.generated/client');
  const db = new PrismaClient({ adapter: new PrismaPg(await newDatabase('postgres')) });
  afterAll(() => db.$disconnect());
  await db.$executeRaw`create table users (id int primary key, email text unique, team text, "seatNo" int, unique (team, "seatNo"))`;
  await db.user.create({ data: { id: 1, email: 'a@example.com', team: 'red', seatNo: 1 } });
  const create = (data) => caught(db.user.create({ data }));

  test('has the column that its constraint is named after, and stays one cause with no field', async () => {
    const error = await create({ id: 2, email: 'a@example.com' });
    for (const held of [error, new Error('Not saved', { cause: error }), { status: 409, body: JSON.stringify(error) }])
      expect(containsCause(held, { field: 'email', code: 'P2002' })).toBe(true);
    expect(causesOf(error)).toEqual([{ code: 'P2002', message: error.message }]);
  });

  test('calls no field absent where it only names a constraint, and its refusal quotes no source', async () => {
    const [id, seat] = [await create({ id: 1 }), await create({ id: 2, team: 'red', seatNo: 1 })];
    expect(containsCause(seat, 'team_seatNo')).toBe(true);
    for (const refusal of [misuse(() => containsCause(id, 'id')), misuse(() => containsCause(seat, 'team'))]) {
      expect(refusal).toContain('no field can be called absent');
      expect(refusal).not.toContain('db.user');
    }
    expect(containsCause(seat, { message: /users_team_seatNo_key/ })).toBe(true);
  });

  test('has the columns that the adapter lists, whatever names the source in its message has', async () => {
    // The adapter lists columns if the server names no constraint.
    await db.$executeRaw`create function refuse() returns trigger language plpgsql as
      'begin raise unique_violation using detail = ''Key (team, "seatNo")=(blue, 1) already exists.''; end'`;
    await db.$executeRaw`create trigger taken before insert on users for each row when (new.team = 'blue') execute function refuse()`;
    const error = await create({ id: 3, team: 'blue' });
    expect(error.message).toContain('data');
    expect(['team', 'seatNo', 'email', 'data'].map((field) => containsCause(error, field))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('has the columns in meta.target, where Prisma 6 keeps them', () => {
    const errorWith = (target) =>
      new Prisma.PrismaClientKnownRequestError('m', { code: 'P2002', meta: { modelName: 'User', target } });
    expect(['team', 'email'].map((field) => containsCause(errorWith(['team', 'seatNo']), field))).toEqual([
      true,
      false,
    ]);
    expect(containsCause(errorWith('User_email_key'), 'email')).toBe(true);
  });
});

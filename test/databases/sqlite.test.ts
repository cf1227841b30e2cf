import { DatabaseSync, StatementSync } from 'node:sqlite';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeDriver, tablesFor } from '../reorder/support/driver-suite';
import { idsOf, reorderDuringTest } from '../reorder/support/reordering';

function filled(Driver) {
  const db = new Driver(':memory:');
  db.exec(tablesFor('sqlite').join(';'));
  onTestFinished(() => db.close());
  return db;
}

describe.each([
  ['better-sqlite3', Database],
  ['node:sqlite', DatabaseSync],
])('%s', (_, Driver) => {
  describeDriver({
    name: 'as any driver',
    dialect: 'sqlite',
    driver: Driver,
    trees: 300,
    open() {
      const db = new Driver(':memory:');
      // An index that SQLite makes for a join would give rows in one order however they were stored.
      db.exec('pragma automatic_index = off');
      const query = async (sql, values = []) => {
        const statement = db.prepare(sql);
        // node:sqlite throws on an integer that it would have to round.
        if (/ from t\b/.test(sql)) statement.setReadBigInts?.(true);
        return /^(?:select|with)/.test(sql) ? statement.all(...values) : statement.run(...values);
      };
      return { query, close: () => db.close() };
    },
  });

  test('a statement that was prepared earlier is reached, and `get` has its lists reordered', () => {
    const statement = filled(Driver).prepare('select json_group_array(id) as ids from l');
    reorderDuringTest(Driver);
    expect([statement.get().ids, statement.all()[0].ids]).toEqual(['[2,1]', '[2,1]']);
  });

  test('each statement is judged by its own text, whichever was prepared last', () => {
    const db = filled(Driver);
    reorderDuringTest(Driver);
    const texts = ['select id from l', 'select id from l order by id', 'select id from l; -- order by id'];
    const atOnce = texts.map((text) => idsOf(db.prepare(text).all()));
    const later = texts.map((text) => db.prepare(text)).map((statement) => idsOf(statement.all()));
    expect([atOnce, later]).toEqual([
      ['21', '12', '21'],
      ['21', '12', '21'],
    ]);
  });

  test('`get` picks, and `iterate` gives the rows that SQLite gave', () => {
    const statement = filled(Driver).prepare('select id from l');
    reorderDuringTest(Driver);
    expect([statement.get().id, idsOf([...statement.iterate()])]).toEqual([2, '12']);
  });

  test('`get` reads no more than 100 further rows, and leaves no statement open', () => {
    const db = filled(Driver);
    db.exec(`create table many (id); insert into many values ${Array.from({ length: 300 }, (_, id) => `(${id})`)}`);
    reorderDuringTest(Driver);
    expect(['', 'limit 200'].map((limit) => db.prepare(`select id from many ${limit}`).get().id)).toEqual([100, 100]);
    expect(() => db.exec('drop table many')).not.toThrow();
  });

  test.each(['', 'limit 1'])('`get` does not fail for a further row that its filter cannot read %s', (limit) => {
    const db = filled(Driver);
    db.exec(`create table j (id integer primary key, data); insert into j values (1, '[1]'), (2, '[1]'), (3, '[')`);
    reorderDuringTest(Driver);
    const statement = db.prepare(`select id from j where json_extract(data, '$[0]') = 1 order by id ${limit}`);
    expect([statement.get().id, statement.get().id]).toEqual([1, 1]);
  });

  test('a statement that is prepared again picks from the table as it is now', () => {
    const db = filled(Driver);
    reorderDuringTest(Driver);
    const both = () => ['id', '*'].map((items) => ({ ...db.prepare(`select ${items} from n limit 1`).all()[0] }));
    expect(both()).toEqual([{ id: 2 }, { id: 2, l_id: 1 }]);
    db.exec("drop table n; create table n (a, b, id); insert into n values (0, 0, 'x'), (1, 1, 'y')");
    expect(both()).toEqual([{ id: 'y' }, { a: 1, b: 1, id: 'y' }]);
  });

  test('a statement that is held while its table changes has the new columns, and is sorted by the right one', () => {
    const db = filled(Driver);
    reorderDuringTest(Driver);
    const statement = db.prepare('select * from n order by id limit 2');
    if (statement.raw) statement.raw();
    else statement.setReturnArrays(true);
    statement.all();
    db.exec('drop table n; create table n (a, b, id); insert into n values (0, 0, 1), (0, 0, 2), (0, 0, 3)');
    expect(statement.all().map((row) => row[2])).toEqual([1, 2]);
    expect(statement.columns().map(({ name }) => name)).toEqual(['a', 'b', 'id']);
  });

  test.each([
    ['a Date', 'id > ? and at < ?', [0, new Date(0)]],
    ['named values last', 'id > ? and at < :at', [0, { at: 9 }]],
    ['named values in an array', 'id > :id', [[{ id: 0 }]]],
    ['an array in an array', 'id > ?', [[[0]]]],
    ['named values in an instance', 'id > :id and at > ?', [Object.assign(new (class {})(), { id: 0 }), 0]],
  ])('arguments are taken or refused as the driver would: %s', (_, filter, args) => {
    const db = filled(Driver);
    function outcomes() {
      const sql = `select id from t where ${filter} order by id`;
      const calls = [() => db.prepare(sql).get(...args), () => db.prepare(`${sql} limit ?`).all(...args, 2)];
      return calls.map((call) => {
        try {
          return call();
        } catch (error) {
          return error.message;
        }
      });
    }
    const given = outcomes();
    reorderDuringTest(Driver);
    expect(outcomes()).toEqual(given);
  });

  test('a named limit picks, and one in a statement that was prepared earlier is only reordered', () => {
    const db = filled(Driver);
    const earlier = db.prepare('select id from t limit 2');
    reorderDuringTest(Driver);
    const values = Object.freeze({ size: 2 });
    expect([
      idsOf(db.prepare('select id from t where id > ? limit @size').all(values, 0)),
      idsOf(earlier.all()),
    ]).toEqual(['65', '21']);
    expect([
      db.prepare('select id from t limit 3').get().id,
      db.prepare('select id from t where id > 9').get(),
    ]).toEqual([6, undefined]);
    expect(() => db.prepare('select id from t limit ?').all('x')).toThrow('mismatch');
  });

  test("a list after a table's columns is found, and never mistaken for a stored one", () => {
    const db = filled(Driver);
    reorderDuringTest(Driver);
    const rowWith = (name) => ({
      ...db.prepare(`select o.*, (select json_group_array(id) from l) as ${name} from o`).get(),
    });
    expect(rowWith('Steps')).toEqual({ id: 1, steps: '[7,8]', Steps: '[2,1]' });
    expect(rowWith('id')).toEqual({ id: '[1,2]', steps: '[7,8]' });
    expect(idsOf(db.prepare('select l.*, 1 as opts from l order by 3 desc').all())).toBe('21');
  });

  test('equal blobs tie, but not with text', () => {
    const db = filled(Driver);
    reorderDuringTest(Driver);
    expect(
      idsOf(
        db.prepare("select id, iif(id = 1, '1', iif(id < 4, x'01', x'02')) as k from t where id < 5 order by k").all(),
      ),
    ).toBe('1324');
  });

  test.each([
    "select name as id from pragma_table_info('l')",
    'select name as id from sqlite_master',
    'pragma table_info(l)',
    "select value as id from json_each where json = '[1,2]'",
    'select id from l where l.id = 1 or l.id = 2',
    'insert into n values (3, 1), (4, 1) returning id',
    'select id, json_group_array(id) from l',
    'select id, json_group_array(id) from l group by o_id',
    'select b.id, a.id as a from t a left join (select * from l where 0) b using (id) order by id',
    'select steps from (select o.*, (select json_group_array(id) from l) as steps from o)',
    'with r(id) as (select 1 union all select id + 1 from r where id < 3) select * from r',
  ])('it leaves alone %s', (sql) => {
    const told = reorderDuringTest(Driver);
    expect([filled(Driver).prepare(sql).all().length > 0, told]).toEqual([true, []]);
  });

  test('a list beside its group key, or inside another as a string, is reordered', () => {
    const db = filled(Driver);
    reorderDuringTest(Driver);
    expect(db.prepare('select o_id, json_group_array(id) as r from l group by o_id').get().r).toBe('[2,1]');
    const lines = 'select (select json_group_array(opts) from l) as l from o limit 9';
    const { r } = db.prepare(`select json_group_array(json_object('l', l)) as r from (${lines})`).get();
    expect(JSON.parse(r)).toEqual([{ l: '["[]","[5,6]"]' }]);
  });
});

test("better-sqlite3's raw, pluck, expand and safe integers", () => {
  const db = filled(Database);
  reorderDuringTest(Database);
  const tied = () => db.prepare('select id, grp from t where id < 4 order by grp');
  expect(
    tied()
      .raw()
      .all()
      .map(([id]) => id),
  ).toEqual([2, 1, 3]);
  expect(
    tied()
      .expand()
      .all()
      .map(({ t }) => t.id),
  ).toEqual([2, 1, 3]);
  expect(tied().pluck().all()).toEqual([1, 2, 3]);
  const list = () => db.prepare('select json_group_array(id) as r from l');
  expect([list().pluck().get(), list().raw().get(), list().expand().get()]).toEqual([
    '[2,1]',
    ['[2,1]'],
    { $: { r: '[2,1]' } },
  ]);
  expect(idsOf(db.prepare('select id, big from t where big > 0 order by big').safeIntegers().all())).toBe('54612');
});

test('node:sqlite runs only the first statement of a text, and that one is reordered', () => {
  const db = filled(DatabaseSync);
  reorderDuringTest(DatabaseSync);
  expect(idsOf(db.prepare('select id from l; select id from l order by id').all())).toBe('21');
});

test('node:sqlite with no columns(), as in Node 22.13, finds ties where the row shows every column', () => {
  const { columns } = StatementSync.prototype;
  StatementSync.prototype.columns = undefined;
  onTestFinished(() => {
    StatementSync.prototype.columns = columns;
  });
  const db = filled(DatabaseSync);
  reorderDuringTest(DatabaseSync);
  const ids = (sql) => idsOf(db.prepare(sql).all());
  expect([ids('select id, o_id from l order by 2'), ids('select * from l order by o_id')]).toEqual(['21', '21']);
  expect(ids('select l.*, 1 as o_id from l order by 1')).toBe('12');
  expect(ids('select id, id as k, 1 as k from l order by 2')).toBe('12');
});

test('a statement of better-sqlite3 picks in each of its modes, and when it is bound', () => {
  reorderDuringTest(Database);
  const db = filled(Database);
  const statement = db.prepare('select id from l limit 1');
  expect([statement.raw().all(), statement.pluck().get(), statement.raw(false).safeIntegers().all()]).toEqual([
    [[2]],
    2,
    [2n],
  ]);
  expect(db.prepare('select id from l limit 1').raw().pluck(false).expand().get()).toEqual({ l: { id: 2 } });
  expect(db.prepare('select id from t where id < ? limit ?').bind([5, 2]).pluck().all()).toEqual([4, 3]);
  expect(db.prepare('select id from t where id < ?').bind(5).pluck().get()).toBe(4);
});

test('a statement of node:sqlite picks in its modes, but not if a further row cannot be read', () => {
  reorderDuringTest(DatabaseSync);
  const db = filled(DatabaseSync);
  const statement = db.prepare('select id from l limit 1');
  statement.setReturnArrays(true);
  statement.setReadBigInts(true);
  expect([statement.all(), statement.get()]).toEqual([[[2n]], [2n]]);
  expect(db.prepare('select id from l limit :size').all({ ':size': 1 })).toEqual([{ id: 2 }]);
  expect(db.prepare('select id, big from t where big > 0 order by big limit 1').all()).toMatchObject([{ big: 7 }]);
});

test.each(['', 'limit 1'])('node:sqlite holds no lock after a further row could not be read %s', (limit) => {
  reorderDuringTest(DatabaseSync);
  const db = filled(DatabaseSync);
  db.exec('create table huge (n); insert into huge values (1), (9007199254740993), (3)');
  expect(db.prepare(`select n from huge ${limit}`).get()).toEqual({ n: 1 });
  expect(() => db.exec('drop table huge')).not.toThrow();
});

test('a bound statement of better-sqlite3 refuses further arguments', () => {
  reorderDuringTest(Database);
  const statement = filled(Database).prepare('select id from t where id = ? limit 1').bind(1);
  expect(() => statement.all(2)).toThrow('already has bound parameters');
});

// Random trees of relations, written as the ORMs write them. The tables `level0` to `level3` each refer to the one before.
import { chooser } from '../../support/random';

const LEVELS = 4;
const ROWS = [3, 7, 14, 24];
const JSON_TYPES = { postgres: 'jsonb', mysql: 'json', sqlite: 'text' };

/** The tables have no index, so a database reads each in the order in which it was stored. */
export function levelTables(dialect, isBackwards) {
  return ROWS.flatMap((count, level) => {
    const rows = Array.from({ length: count }, (_, id) => {
      const stored = JSON.stringify([id, [2, 1], { list: [id, 0] }, 'a, b ]']);
      return `(${id}, ${(id * 5) % (ROWS[level - 1] ?? 1)}, ${(id * 11) % 29}, '${stored}')`;
    });
    return [
      `drop table if exists level${level}`,
      `create table level${level} (id int, parent int, place int, stored_list ${JSON_TYPES[dialect]})`,
      `insert into level${level} values ${isBackwards ? rows.reverse() : rows}`,
    ];
  });
}

export function randomQuery(dialect, next) {
  const choose = chooser(next);
  const isPostgres = dialect === 'postgres';
  const [array, object] = isPostgres ? ['json_build_array', 'json_build_object'] : ['json_array', 'json_object'];
  const aggregate = { postgres: 'json_agg', mysql: 'json_arrayagg', sqlite: 'json_group_array' }[dialect];
  let aliases = 0;

  /** Gives the fields of one row as `[name, expression]`, and the joins that they need. */
  function rowOf(level, table) {
    const fields = [['id', `${table}.id`]];
    const joins = [];
    if (next() < 0.7) fields.push(['stored_list', `${table}.stored_list`]);
    const count = level < LEVELS - 1 ? choose([level === 0 ? 1 : 0, 1, 1, 2]) : 0;
    for (const name of ['data', 'more'].slice(0, count)) {
      const query = next() < 0.8 ? many(level + 1, table) : one(level, table);
      const alias = `j${aliases++}`;
      // MySQL turns a join into a hash join, which gives its rows in an order of its own.
      const isJoined = isPostgres && next() < 0.5;
      if (isJoined) joins.push(`left join lateral (${query}) ${alias} on true`);
      const value = isJoined ? `${alias}.data` : `(${query})`;
      fields.splice(choose([0, fields.length]), 0, [
        name,
        dialect === 'sqlite' && next() < 0.5 ? `json(${value})` : value,
      ]);
    }
    return { fields, joins: joins.join(' ') };
  }

  const listed = (fields) => fields.map(([name, value]) => `${value}${choose([' as ', ' '])}${name}`).join(', ');
  const packed = (fields) =>
    next() < 0.5
      ? `${array}(${fields.map(([, value]) => value)})`
      : `${object}(${fields.map(([name, value]) => `'${name}', ${value}`)})`;

  function one(level, outer) {
    const table = `t${aliases++}`;
    const { fields, joins } = rowOf(level, table);
    return `select ${packed(fields)} as data from (select * from level${level} where id = ${outer}.id limit 1) ${table} ${joins}`;
  }

  function many(level, outer) {
    const table = `t${aliases++}`;
    const { fields, joins } = rowOf(level, table);
    // `place` has no ties, so a limit under it picks the same rows from either storage. Any other limit cuts nothing.
    const ending = choose([
      '',
      '',
      ' limit 99',
      ` order by ${table}.place limit 2`,
      ` order by ${table}.place desc limit 99`,
    ]);
    const filter = `where ${table}.parent = ${outer}.id${ending}`;
    const gathered = (item) => choose([`${aggregate}(${item})`, `coalesce(${aggregate}(${item}), ${array}())`]);
    const style = choose(['rows below', 'fields below', 'direct']);
    if (style === 'fields below') {
      const named = fields.map(([name]) => [name, choose([name, `t.${name}`])]);
      const item = isPostgres && next() < 0.5 ? choose(['t', 'row_to_json(t.*)', 'to_jsonb(t)']) : packed(named);
      return `select ${gathered(item)} as data from (select ${listed(fields)} from level${level} ${table} ${joins} ${filter}) as t`;
    }
    if (style === 'direct' && ending === '') {
      const sort = dialect !== 'mysql' && next() < 0.3 ? ` order by ${table}.place` : '';
      return `select ${gathered(packed(fields) + sort)} as data from level${level} ${table} ${joins} ${filter}`;
    }
    return `select ${gathered(packed(fields))} as data from (select * from level${level} ${table} ${filter}) ${table} ${joins}`;
  }

  const { fields, joins } = rowOf(0, 'top');
  return `select ${listed(fields)} from level0 top ${joins}${choose(['', ' order by top.id', ' where top.id = 1'])}`;
}

// The table and the queries on which reordering is timed.

/** The statements that make a table of `count` users. */
export function tableOf(table, count) {
  const statements = [
    `drop table if exists ${table}`,
    `create table ${table} (id int primary key, parent int, name varchar(20), email varchar(40), day int)`,
  ];
  for (let start = 0; start < count; start += 1000) {
    const ids = Array.from({ length: Math.min(1000, count - start) }, (_, at) => start + at);
    const rows = ids.map((id) => `(${id}, ${id % 20}, 'user ${id}', 'u${id}@example.com', ${Math.floor(id / 50)})`);
    statements.push(`insert into ${table} values ${rows}`);
  }
  return statements;
}

/** Each query takes one number. */
export function mixesFor(dialect) {
  const one = dialect === 'postgres' ? '$1' : '?';
  const [gather, object] = {
    postgres: ['json_agg', 'json_build_object'],
    mysql: ['json_arrayagg', 'json_object'],
    sqlite: ['json_group_array', 'json_object'],
  }[dialect];
  const flat = [
    `select * from users where id = ${one}`,
    `select * from users where parent = ${one}`,
    `select * from users where parent = ${one} order by day`,
    `select u.id, u.name, p.email from users u join users p on p.id = u.parent where u.parent = ${one} order by u.id limit 5`,
    `select count(*) from users where parent = ${one}`,
  ];
  const children = `select ${gather}(${object}('id', c.id, 'name', c.name)) from users c where c.parent = u.id`;
  const nested = `select u.*, (${children}) as children from users u where u.id = ${one}`;
  return { flat, more: [...flat, nested, `select * from users where parent = ${one} order by day limit 1`] };
}

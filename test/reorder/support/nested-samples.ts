// The shapes that ORMs send for nested lists, and some traps, each with its one row when lists are reversed.
// The tables are `o`, `l` and `n` of the driver suite.
export const NESTED_SAMPLES = [
  {
    dialect: 'postgres',
    name: 'Drizzle 0.45, many',
    sql: 'select "o"."steps", "o_l"."data" as "l" from "o" "o" left join lateral (select coalesce(json_agg(json_build_array("o_l"."id", "o_l"."opts")), \'[]\'::json) as "data" from "l" "o_l" where "o_l"."o_id" = "o"."id") "o_l" on true',
    row: {
      steps: [7, 8],
      l: [
        [2, []],
        [1, [5, 6]],
      ],
    },
  },
  {
    dialect: 'postgres',
    name: 'Drizzle 0.45, to-one holding many',
    sql: "select l_o.data as o from l left join lateral (select json_build_array(l_o.id, l_o.steps, l_o_l.data) as data from (select * from o l_o where l_o.id = l.o_id limit 1) l_o left join lateral (select coalesce(json_agg(json_build_array(x.id)), '[]'::json) as data from l x where x.o_id = l_o.id) l_o_l on true) l_o on true where l.id = 1",
    row: { o: [1, [7, 8], [[2], [1]]] },
  },
  {
    dialect: 'postgres',
    name: 'Drizzle 1.0, unordered holding ordered',
    sql: "select l.r as l from o as d0 left join lateral(select coalesce(json_agg(row_to_json(t.*)), '[]') as r from (select d1.id as id, n.r as n from l as d1 left join lateral(select coalesce(json_agg(row_to_json(t.*)), '[]') as r from (select d2.id as id from n as d2 where d1.id = d2.l_id order by d2.id asc) as t) as n on true where d0.id = d1.o_id) as t) as l on true",
    row: {
      l: [
        { id: 2, n: [] },
        { id: 1, n: [{ id: 1 }, { id: 2 }] },
      ],
    },
  },
  {
    dialect: 'postgres',
    name: 'Kysely, ordered holding unordered',
    sql: "select o.*, (select coalesce(json_agg(agg), '[]') from (select l.id, (select coalesce(json_agg(agg), '[]') from (select n.id from n where n.l_id = l.id) as agg) as n from l where l.o_id = o.id order by l.id) as agg) as l from o order by id",
    row: {
      id: 1,
      steps: [7, 8],
      l: [
        { id: 1, n: [{ id: 2 }, { id: 1 }] },
        { id: 2, n: [] },
      ],
    },
  },
  {
    dialect: 'postgres',
    name: 'Prisma',
    sql: "SELECT o_l.__prisma_data__ AS l FROM o AS t0 LEFT JOIN LATERAL (SELECT COALESCE(JSONB_AGG(__prisma_data__), '[]') AS __prisma_data__ FROM (SELECT t3.__prisma_data__ FROM (SELECT JSONB_BUILD_OBJECT('id', t2.id, 'opts', t2.opts) AS __prisma_data__ FROM (SELECT t1.* FROM l AS t1 WHERE t0.id = t1.o_id /* root select */) AS t2) AS t3) AS t4) AS o_l ON true",
    row: {
      l: [
        { id: 2, opts: [] },
        { id: 1, opts: [5, 6] },
      ],
    },
  },
  {
    dialect: 'sqlite',
    name: 'Drizzle 0.45, nested limit',
    sql: 'select (select coalesce(json_group_array(json_array(id, opts, 9007199254740993)), json_array()) as data from (select * from l o_l where o_l.o_id = o.id limit 2) o_l) as l from o',
    row: { l: '[[2,"[]",9007199254740993],[1,"[5,6]",9007199254740993]]' },
  },
  {
    dialect: 'sqlite',
    name: 'Drizzle 1.0, two levels',
    sql: "select (select json_group_array(json_object('id', id, 'n', jsonb(n))) as r from (select d1.id as id, (select jsonb_group_array(json_object('id', id)) as r from (select d2.id as id from n as d2 where d1.id = d2.l_id) as t) as n from l as d1 where d0.id = d1.o_id) as t) as l from o as d0",
    row: { l: '[{"id":2,"n":[]},{"id":1,"n":[{"id":2},{"id":1}]}]' },
  },
  {
    dialect: 'mysql',
    name: 'Drizzle 0.45, nested orderBy',
    sql: 'select o_l.data as l from o left join lateral (select coalesce(json_arrayagg(json_array(o_l.id)), json_array()) as data from (select *, row_number() over (order by o_l.id asc) from l o_l where o_l.o_id = o.id) o_l) o_l on true',
    row: { l: [[1], [2]] },
  },
  {
    dialect: 'postgres',
    name: 'stored array, taken apart',
    sql: 'select steps, (select jsonb_agg(e) from jsonb_array_elements(steps) e) as again, array[3,4] as a from o',
    row: { steps: [7, 8], again: [7, 8], a: [3, 4] },
  },
  {
    dialect: 'postgres',
    name: 'zipped',
    sql: "select json_agg(id) as ids, string_agg(id::text, ',') as names from l",
    row: { ids: [1, 2], names: '1,2' },
  },
  {
    dialect: 'postgres',
    name: 'used twice',
    sql: 'select r, r->0 as first from (select json_agg(id) as r from l) x',
    row: { r: [1, 2], first: 1 },
  },
  {
    dialect: 'postgres',
    name: 'hidden by a star',
    sql: 'select (select jsonb_agg(id) from l) as steps, o.* from o',
    row: { steps: [7, 8], id: 1 },
  },
  {
    dialect: 'postgres',
    name: 'null shifts positions',
    sql: 'select json_array(null::int, (select json_agg(id) from o), steps) as r from o',
    row: { r: [[1], [7, 8]] },
  },
];

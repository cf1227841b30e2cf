import { expect, test } from 'vitest';
import { abridge } from '../../src/reorder/abridge';

const COLUMNS = '"u"."id", "u"."from", "u"."email", "u"."name", "u"."created_at"';
const FILTER = 'team_id = ? and (deleted_at is null or deleted_at > ?)';

test.each([
  ['select a, b from t where c = ?', 'select a, b from t where c = ?'],
  [`select ${COLUMNS} from u where id = ? order by a`, 'select … from u where id = ? order by a'],
  [
    `select ${COLUMNS} from u where ${FILTER} order by a desc limit ?`,
    'select … from u where … order by a desc limit ?',
  ],
  [
    `select ${COLUMNS}, (select json_agg(l) from l where u_id = u.id) as lines, a, b from u`,
    'select …, (select json_agg(l) from l where u_id = u.id) as lines, … from u',
  ],
  [
    `SELECT ${COLUMNS} FROM (SELECT ${COLUMNS} FROM u ORDER BY a LIMIT ?) u LEFT JOIN t ON ${FILTER} ORDER BY u.a`,
    `SELECT … FROM (SELECT … FROM u ORDER BY a LIMIT ?) u LEFT JOIN t ON ${FILTER} ORDER BY u.a`,
  ],
])('%s is shown as %s', (source, shown) => {
  expect(abridge(source, 60, ['select', 'where'])).toBe(shown);
});

test('a join keeps its kind when the condition before it is cut', () => {
  expect(abridge(`select * from u join t on ${FILTER} left outer join v on a = b`, 60, ['on'])).toBe(
    'select * from u join t on … left outer join v on a = b',
  );
});

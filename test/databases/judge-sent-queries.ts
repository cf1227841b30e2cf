// A set-up file. Every query that a test or an ORM sends through pg is also put to PostgreSQL's own parser.
import pg from 'pg';
import { afterEach, expect } from 'vitest';
import { isValid, judge } from '../reorder/support/postgres-parser';

const sent = new Set();
const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (config, ...rest) {
  sent.add(config.text ?? config);
  return query.call(this, config, ...rest);
};

afterEach(() => {
  const texts = [...sent].filter((text) => typeof text === 'string' && isValid(text));
  sent.clear();
  expect(texts.filter((text) => judge(text).includes('wrong'))).toEqual([]);
});

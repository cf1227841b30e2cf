// Prisma's P2002, a broken unique constraint. The error is the one cause, and its columns can be found.
import { isList } from '../../../../shared/kinds';
import { recordAt } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import type { Reader } from '../reader';
import { isText } from '../shapes';

export const prisma: Reader = (error) => {
  if (error.name !== 'PrismaClientKnownRequestError' || error.code !== 'P2002') return undefined;
  const meta = recordAt(error, 'meta');
  // With a driver adapter, as always in Prisma 7, there is no `target`.
  const fault = recordAt(recordAt(meta, 'driverAdapterError'), 'cause');
  const { fields, index } = recordAt(fault, 'constraint');
  const target = meta.target ?? fields ?? index;
  const columns = isList(target) ? target.filter(isText) : columnsInName(target, fault.table ?? meta.modelName);
  const summary = errorSummary(error);
  const whole = summary.causes[0]!;
  const found = columns.map((name) => ({ ...whole, path: [name.replace(/^"(.*)"$/, '$1')], isUncounted: true }));
  const hidesFields = !isList(target) || found.length === 0;
  return { ...summary, format: 'Prisma', causes: [whole, ...found], hidesFields, quotesSource: true, covers: 'all' };
};

/** Prisma and PostgreSQL call a constraint `table_columns_key`. `a_b` may be one column or two, so it stays whole. */
function columnsInName(name: unknown, table: unknown): string[] {
  const isUsual = isText(name) && name.startsWith(`${table}_`) && name.endsWith('_key');
  return isUsual ? [name.slice(`${table}_`.length, -'_key'.length)].filter(Boolean) : [];
}

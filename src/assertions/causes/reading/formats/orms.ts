// mongoose and Prisma. Sequelize's errors are a plain list.
import { isError, isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { RawCause } from '../../cause';
import { pathOf, recordAt } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import type { Reader } from '../reader';
import { isText } from '../shapes';

const MONGOOSE_NAMES: readonly unknown[] = ['ValidatorError', 'CastError'];

export const mongoose: Reader = (source) => {
  if (isList(source)) return undefined;
  if (source.name === 'CastError' && isText(source.path) && 'kind' in source)
    return { format: 'mongoose', at: '', causes: [mongooseCause([source.path, source])], covers: 'all' };
  const isBare = !('errors' in source);
  const entries = Object.entries(isBare ? source : recordAt(source, 'errors'));
  const errors = entries.filter((entry): entry is [string, Properties] => isRecord(entry[1]) && 'message' in entry[1]);
  // `invalidate` can put any error among those of mongoose's own error.
  const isOwnError = source.name === 'ValidationError' && '_message' in source;
  const isKnown = ([, error]: [string, Properties]): boolean =>
    isOwnError || (MONGOOSE_NAMES.includes(error.name) && 'kind' in error);
  // A bare map may have other keys too. Each error must be under its own path, which rules out `{ error }` and `{ cause }`.
  const isMap = isBare
    ? !isError(source) && errors.every(([path, error]) => !isText(error.path) || path.includes(error.path))
    : errors.length === entries.length;
  if (errors.length === 0 || !errors.every(isKnown) || !isMap) return undefined;
  const covers = isBare ? errors.map(([path]) => path) : [];
  return { format: 'mongoose', at: isBare ? '' : '.errors', causes: errors.map(mongooseCause), covers };
};

function mongooseCause([path, raw]: [string, Properties]): RawCause {
  // A subdocument's own error repeats those of its paths.
  const isUncounted = raw.name === 'ValidationError';
  return { path: pathOf(path), code: raw.kind, message: raw.message, value: raw.value, raw, isUncounted };
}

/** Prisma's P2002, a broken unique constraint. The error is the one cause, and its columns can be found. */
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

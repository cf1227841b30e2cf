// What the driver's two kinds of cursor ask for, and how each is made to ask for more.
import { isList, type Properties } from '../../shared/kinds';
import { EXTRA_ROWS } from '../results/page';
import { type Plan, planOf } from './plan';
import { entriesOf, shapeOf } from './source';

export interface Cursor {
  readonly cursorOptions: Properties;
  /** Only of a `find`. */
  readonly cursorFilter?: unknown;
  readonly findOptions?: Properties;
  /** Only of an `aggregate`. */
  readonly pipeline?: readonly unknown[];
  readonly aggregateOptions?: Properties;
}

export interface Query {
  /** The method with its arguments, and no values. */
  readonly call: string;
  readonly plan: Plan;
  /** The fields of the cursor that make it ask for all the documents up to a little past the page. */
  widened(page: NonNullable<Plan['page']>): Partial<Cursor>;
}

const ORDERING_OPTIONS = ['hint', 'min', 'max', 'tailable', 'explain', 'returnKey', 'out'];

export function planWith(options: Properties, pipeline: unknown): Plan {
  const ordering = ORDERING_OPTIONS.find((name) => options[name]);
  return ordering ? { keys: `it has the option ${ordering}` } : planOf(pipeline);
}

/** One more than can come, so that the server closes the cursor with its first batch. */
function withBatchFor(end: number, { cursorOptions }: Cursor): Pick<Cursor, 'cursorOptions'> {
  return { cursorOptions: { ...cursorOptions, batchSize: end + EXTRA_ROWS + 1 } };
}

export function readFind(cursor: Cursor): Query {
  const { cursorFilter, findOptions, cursorOptions } = cursor;
  const options = { ...findOptions, ...cursorOptions };
  const { sort, projection, skip, limit, singleBatch, batchSize } = options;
  const isSorted = Boolean(entriesOf(sort)?.length);
  // Where the server may stop after one batch, the page may be shorter than its limit.
  const isFindOne = singleBatch && limit === 1;
  const hasWholePage = (!singleBatch || (isFindOne && !skip)) && !(Number(batchSize) < 0);
  const pipeline = [
    { $match: cursorFilter },
    isSorted && { $sort: sort },
    skip && { $skip: skip },
    limit && hasWholePage && { $limit: limit },
    projection && {
      $project: isList(projection) ? Object.fromEntries(['_id', ...projection].map((key) => [key, 1])) : projection,
    },
  ];
  const modifiers = [
    isSorted && `.sort(${shapeOf(sort, true)})`,
    skip && '.skip(?)',
    limit && !isFindOne && '.limit(?)',
  ];
  return {
    call: `${isFindOne ? 'findOne' : 'find'}(${shapeOf(cursorFilter)})${modifiers.filter(Boolean).join('')}`,
    plan: planWith(options, pipeline.filter(Boolean)),
    widened: ({ end }) => ({
      ...withBatchFor(end, cursor),
      findOptions: { ...findOptions, skip: undefined, limit: end + EXTRA_ROWS },
    }),
  };
}

export function readAggregate(cursor: Cursor): Query {
  const { pipeline = [], aggregateOptions, cursorOptions } = cursor;
  return {
    call: `aggregate([${pipeline.map((stage) => shapeOf(stage)).join(', ')}])`,
    plan: planWith({ ...aggregateOptions, ...cursorOptions }, pipeline),
    widened: ({ end, stages }) => ({
      ...withBatchFor(end, cursor),
      pipeline: pipeline.toSpliced(stages[0]!, stages.length, { $limit: end + EXTRA_ROWS }),
    }),
  };
}

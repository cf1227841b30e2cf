// From a query of MongoDB's to what may be reordered in its result. A `find` is read as the pipeline that does the same.
import { isList } from '../../shared/kinds';
import type { Page } from '../results/page';
import { entriesOf, shapeOf } from './source';

export interface Plan {
  /** Documents that tie on all of these fields may be reordered. A text is why none may. */
  readonly keys: readonly string[] | string;
  /** Set if its limit picks, and it may be asked for more documents. `stages` are the indexes of its `$skip` and `$limit`. */
  readonly page?: Page & { readonly stages: readonly number[] };
}

type Stage = readonly [name: string, argument: unknown];

const SORTING_OPERATOR = /[{,] \$(?:near|nearSphere|text|natural|meta):/;
const rootOf = (path: string): string => path.split('.')[0]!;
const isSwitch = (value: unknown): boolean => typeof value === 'number' || typeof value === 'boolean';

/** Whether a stage that gives one document for each leaves a field as it was. Gives `undefined` for any other stage. */
function keepsField([name, argument]: Stage, key: string): boolean | undefined {
  const entries = entriesOf(argument) ?? [];
  const isUntouched = (paths: readonly unknown[]): boolean =>
    paths.every((path) => rootOf(String(path)) !== rootOf(key));
  if (name === '$set' || name === '$addFields') return isUntouched(entries.map(([path]) => path));
  if (name === '$unset') return isUntouched([argument].flat());
  if (name === '$lookup') return isUntouched([Object.fromEntries(entries).as]);
  if (name !== '$project') return undefined;
  const near = entries.filter(([path]) => rootOf(path) === rootOf(key));
  if (near.length === 0) return rootOf(key) === '_id' || entries.every(([, value]) => isSwitch(value) && !value);
  // A sort takes `list.0` for an item, and a projection for a field of each item.
  const isShown = near.every(([path, value]) => isSwitch(value) && value && !/\.\d/.test(path));
  return isShown && near.some(([path]) => `${key}.`.startsWith(`${path}.`));
}

function keysAfter(keys: Plan['keys'], stage: Stage): Plan['keys'] {
  const [name, argument] = stage;
  if (name === '$group' || name === '$count') return [];
  if (name === '$sortByCount') return ['count'];
  if (typeof keys === 'string' || name === '$skip' || name === '$limit') return keys;
  if (SORTING_OPERATOR.test(shapeOf(argument))) return 'it has an order of its own, by $natural, $near or $text';
  if (name !== '$unset' && !entriesOf(argument)) return `its ${name} stage may give an order`;
  if (name === '$match') return keys;
  if (name === '$sort') {
    const sorted = (entriesOf(argument) ?? []).map(([key]) => key);
    return sorted.length > 0 && keys.every((key) => sorted.includes(key)) ? sorted : 'it sorts what is sorted already';
  }
  if (keepsField(stage, '') === undefined) return `its ${name} stage may give an order`;
  return keys.every((key) => keepsField(stage, key)) ? keys : 'a key of its sort is not among its fields';
}

/** Whether a stage gives one document for each, and computes nothing that could fail. */
function isPlainStage([name, argument]: Stage): boolean {
  const entries = entriesOf(argument) ?? [];
  if (name === '$project') return entries.every(([, value]) => isSwitch(value));
  return name === '$unset' || (name === '$lookup' && entries.every(([key]) => key !== 'pipeline'));
}

function pageOf(stages: readonly Stage[]): Plan['page'] {
  const at = stages.findLastIndex((stage) => !isPlainStage(stage));
  const hasSkip = stages[at - 1]?.[0] === '$skip';
  const [start, size] = [hasSkip ? stages[at - 1]![1] : 0, stages[at]?.[1]] as [number, number];
  const isSafe = stages
    .slice(0, at - Number(hasSkip))
    .every((stage) => isPlainStage(stage) || ['$match', '$sort', '$group'].includes(stage[0]));
  const isPage =
    stages[at]?.[0] === '$limit' && Number.isSafeInteger(start) && Number.isSafeInteger(size) && start >= 0 && size > 0;
  return isSafe && isPage ? { start, end: start + size, stages: hasSkip ? [at - 1, at] : [at] } : undefined;
}

export function planOf(pipeline: unknown): Plan {
  const stages = (isList(pipeline) ? pipeline : [pipeline]).map((stage): Stage => {
    const entries = entriesOf(stage);
    return entries?.length === 1 ? entries[0]! : ['unknown', stage];
  });
  const keys = stages.reduce<Plan['keys']>(keysAfter, []);
  const page = typeof keys === 'string' ? undefined : pageOf(stages);
  return page ? { keys, page } : { keys };
}

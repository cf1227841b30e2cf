// What valibot's flatten gives. Each of its three parts is optional.
import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { recordAt } from '../entries';
import { hasNoKeysBut, isFilled } from '../shapes';
import { treeFormat } from './dialect';
import { byPath, plainBelowRoot } from './leaves';

const NAME = "valibot's flatten";
const PARTS = ['root', 'nested', 'other'];

const dialect = plainBelowRoot((node) => [
  [[], node.root],
  [undefined, node.other],
  ...byPath(recordAt(node, 'nested')),
]);

/** If any other key holds a list, this is a map of fields, one of which is called `nested`. */
const hasOnlyParts = (source: Properties): boolean =>
  Object.keys(source).every((key) =>
    PARTS.includes(key) ? isList(source[key]) === (key !== 'nested') : !(isList(source[key]) && isFilled(source[key])),
  );

export const valibotFlattened = treeFormat(
  NAME,
  (source) => isRecord(source.nested) && Object.values(source.nested).some(isList) && hasOnlyParts(source),
  dialect,
  PARTS,
);

/** With only `root` or `other`. It is asked last, since in any other map of errors `other` is a field. */
export const valibotWithoutFields = treeFormat(
  NAME,
  (source) => !isList(source) && Object.keys(source).length > 0 && hasNoKeysBut(source, PARTS) && hasOnlyParts(source),
  dialect,
);

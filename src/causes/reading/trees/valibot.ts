// What valibot's flatten gives. Each of its three parts is optional.
import { isList, isRecord, type Properties } from '../../../kinds';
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

/** Beside other lists, `nested` is a field like them. */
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

/** Where something else marks a tree as errors, `other` is a field's name, so this is asked last. */
export const valibotWithoutFields = treeFormat(
  NAME,
  (source) => !isList(source) && Object.keys(source).length > 0 && hasNoKeysBut(source, PARTS) && hasOnlyParts(source),
  dialect,
);

// What zod's flattenError, treeifyError and format() give, and valibot's flatten.

import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { CauseList } from '../../cause';
import { recordAt, recordsIn } from '../entries';
import type { Answer, Reader, Remainder } from '../reader';
import { hasNoKeysBut, isFilled } from '../shapes';
import { byKey, byPath, type Dialect, leavesOf, listedLeaves, plain, plainBelowRoot, treeList } from './leaves';

/** A tree that its own `keys` mark as errors. With no leaves it is a success. */
function treeFormat(
  name: string,
  claims: (source: Properties) => boolean,
  dialect: Dialect,
  keys?: readonly string[],
  traits?: Pick<CauseList, 'cutsPaths'> & Remainder,
): Reader {
  return (source): Answer | undefined => {
    const leaves = claims(source) ? leavesOf(source, dialect) : undefined;
    if (!leaves?.length) return leaves && 'success';
    return { ...treeList(name, leaves), covers: keys ?? 'all', ...traits };
  };
}

export const zodFlattened = treeFormat(
  "zod's flattenError",
  (source) => isList(source.formErrors) && isRecord(source.fieldErrors ?? {}),
  plainBelowRoot((node) => [[[], node.formErrors], ...byKey(node.fieldErrors)]),
  ['formErrors', 'fieldErrors'],
  // Server actions spread it into results of their own.
  { cutsPaths: true, isHandMade: true },
);

const isTreeNode = (node: Properties): boolean => isList(node.errors);

export const zodTree = treeFormat(
  "zod's treeifyError",
  (source) => {
    const children = isTreeNode(source)
      ? recordsIn([...byKey(source.properties), ...byKey(source.items)].map(([, child]) => child))
      : [];
    return children.length > 0 && children.every(isTreeNode);
  },
  (node) =>
    isTreeNode(node)
      ? { branches: [[[], node.errors], ...byKey(node.properties), ...byKey(node.items)] }
      : plain(node, false),
  ['errors', 'properties', 'items'],
);

const isFormatted = (node: unknown): boolean => isRecord(node) && isList(node._errors);

/** Superforms has `_errors` too, beside plain lists. */
const isWhollyFormatted = (root: Properties): boolean =>
  isFormatted(root) &&
  Object.entries(root).every(
    ([key, child]) => key === '_errors' || isFormatted(child) || listedLeaves(child).length === 0,
  );

export const zodFormatted = treeFormat("zod's format()", isWhollyFormatted, (node) =>
  isFormatted(node)
    ? { branches: [[[], node._errors], ...byKey(node).filter(([, child]) => isFormatted(child))] }
    : plain(node, false),
);

/** The parts of valibot's flatten, each of which is optional. */
const PARTS = ['root', 'nested', 'other'];

const ofParts = plainBelowRoot((node) => [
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
  "valibot's flatten",
  (source) => isRecord(source.nested) && Object.values(source.nested).some(isList) && hasOnlyParts(source),
  ofParts,
  PARTS,
);

/** With only `root` or `other`. It is asked last, since in any other map of errors `other` is a field. */
export const valibotWithoutFields = treeFormat(
  "valibot's flatten",
  (source) => !isList(source) && Object.keys(source).length > 0 && hasNoKeysBut(source, PARTS) && hasOnlyParts(source),
  ofParts,
);

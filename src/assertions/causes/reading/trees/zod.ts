// What zod's flattenError, treeifyError and format() give.
import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { recordsIn } from '../entries';
import { treeFormat } from './dialect';
import { byKey, listedLeaves, plain, plainBelowRoot } from './leaves';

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

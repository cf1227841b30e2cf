// The one reader of field trees: nested objects and arrays whose leaves are messages. The way to a leaf is its path.

import { isError, isList, isObject, isPlain, isRecord, type Properties } from '../../../../shared/kinds';
import { MAX_DEPTH, MAX_REPEATED_ERRORS } from '../../../limits';
import { joinPaths } from '../../../paths/parse-path';
import { type Segment, toSegment } from '../../../paths/segment';
import { statusOf } from '../../../values/http-status';
import type { CauseList, RawCause } from '../../cause';
import { isWholeObjectKey } from '../../failure';
import { pathOf } from '../entries';
import { FIELD_KEYS, namesErrors } from '../key-names';
import { isFilled, isText, isTextList } from '../shapes';

export interface Leaf extends RawCause {
  /** True for `{ name: ['text'] }`, and false for `{ name: 'text' }`. */
  readonly isInList: boolean;
  /** Its tree has nothing but a `root` list. */
  readonly isLoneRoot?: boolean;
}

/** Something inside a node, and the steps that lead to it. With `undefined` for steps, it has no field. */
export type Branch = readonly [steps: readonly Segment[] | undefined, inner: unknown];

/** Says what one node holds, or gives `undefined` if no tree in this dialect has such a node. */
export type Dialect = (
  node: Properties,
  isRoot: boolean,
  isInList?: boolean,
) => { causes?: RawCause[]; branches?: Branch[] } | undefined;

/** `undefined` unless the whole of `root` is a tree. */
export function leavesOf(root: Properties, dialect: Dialect = plain): Leaf[] | undefined {
  const leaves: Leaf[] = [];
  const open = new Set<unknown>();
  const seen = new Set<unknown>();
  let repeats = 0;

  function visit(node: unknown, path: readonly Segment[] | undefined, isInList: boolean): boolean {
    if (isText(node)) leaves.push({ path, message: node, raw: node, isInList });
    if (!isObject(node)) return isText(node) || node === undefined || node === null;
    // On a cycle or past a limit, this declines without throwing, since it is also tried on users' data.
    if (open.has(node) || open.size > MAX_DEPTH || (seen.has(node) && ++repeats > MAX_REPEATED_ERRORS)) return false;
    seen.add(node);
    const held = dialect(node, node === root, isInList);
    for (const cause of held?.causes ?? []) leaves.push({ ...cause, path, isInList });
    const visitBranch = ([steps, inner]: Branch): boolean =>
      visit(inner, path && steps && joinPaths(path, steps), isList(node));
    open.add(node);
    const isTree = held !== undefined && (held.branches ?? []).every(visitBranch);
    open.delete(node);
    return isTree;
  }

  if (!visit(root, [], false)) return undefined;
  return isOnlyRoot(root, leaves) ? leaves.map((leaf) => ({ ...leaf, isLoneRoot: true })) : leaves;
}

/** This is all that valibot's flatten keeps of a failed union, whose message may be any text. Its fields are lost. */
export const isOnlyRoot = ({ root }: Properties, leaves: readonly RawCause[]): boolean =>
  isList(root) && root.length === leaves.length && root.every(isText);

export function treeList(format: string, causes: readonly RawCause[], at = ''): CauseList {
  const hidesFields = causes.every((cause) => 'isLoneRoot' in cause);
  return { format, at, causes, hidesFields, lacks: causes.some(({ code }) => code !== undefined) ? [] : ['code'] };
}

export const FIELD_TREE = 'messages by field';

export const fieldTreeList = (causes: readonly RawCause[], at = ''): CauseList => treeList(FIELD_TREE, causes, at);

/** In a list or in `{ message }`. Bare text, as in `{ name: 'text' }`, is as likely to be data. */
export const isListedLeaf = ({ isInList, raw }: Leaf): boolean => isInList || isRecord(raw);

/** Keys that are one segment each, dots and all. */
export function byKey(map: unknown): Branch[] {
  return Object.entries(isObject(map) ? map : {}).map(([key, inner]) => [[toSegment(key)], inner]);
}

/** Keys that are paths, as `items[0].qty` is. */
export function byPath(map: Properties): Branch[] {
  return Object.entries(map).map(([key, inner]) => [pathOf(key), inner]);
}

/** The leaves of a tree that has all its messages in lists. Otherwise none. */
export function listedLeaves(value: unknown): Leaf[] {
  const leaves = isObject(value) ? leavesOf(value) : undefined;
  return leaves?.every(({ isInList }) => isInList) ? leaves : [];
}

const LEAF_MEMBERS = ['message', 'value', 'path', 'field'];

/** A node with text under such a key may be a leaf of an unknown kind, and then its keys are no fields. */
const LEAF_KEY = /^(?:message|msg|code|type|rule|reason|kind|key|text|detail|error|field)$/;

/** The usual dialect: keys are fields, and lists hold messages or items. The others use it below their own keys. */
export const plain: Dialect = (node, isRoot, isInList) => {
  if (isList(node)) {
    // In `[null, 'text']` the message is about item 1. In `['a', 'b']` both are about the field itself.
    const hasGaps = Array.from(node).some((item) => item === undefined || item === null);
    const isOwn = (item: unknown): boolean => !hasGaps && (isText(item) || leafCause(item, true) !== undefined);
    return { branches: Object.entries(node).map(([key, item]) => [isOwn(item) ? [] : [toSegment(key)], item]) };
  }
  const cause = isRoot ? undefined : leafCause(node, isInList);
  if (cause) return { causes: [cause] };
  if (!isPlain(node) || (!isRoot && Object.keys(node).some((key) => LEAF_KEY.test(key) && isText(node[key]))))
    return undefined;
  const isOfWhole = (key: string, inner: unknown): boolean =>
    isWholeObjectKey(key) || (key === 'root' && ((isRoot && isList(inner)) || leafCause(inner) !== undefined));
  return { branches: Object.entries(node).map(([key, inner]) => [isOfWhole(key, inner) ? [] : pathOf(key), inner]) };
};

/** The dialect of a tree that has keys of its own at the root only. */
export function plainBelowRoot(branchesOf: (root: Properties) => Branch[]): Dialect {
  return (node, isRoot, isInList) => (isRoot ? { branches: branchesOf(node) } : plain(node, false, isInList));
}

/** `{ message, code or type }`, a lone `{ message }`, or `{ error }`. In a list that is Rails's `{ error: 'blank' }`, a code. */
function leafCause(raw: unknown, isInList = false): RawCause | undefined {
  // A whole error is no leaf: it may have causes of its own.
  if (!isRecord(raw) || isError(raw)) return undefined;
  if (Object.keys(raw).some((key) => (namesErrors(key) || key === 'details') && isList(raw[key]) && isFilled(raw[key])))
    return undefined;
  const [message, code] = [raw.message ?? raw.msg, raw.code ?? raw.rule ?? raw.type];
  if (message === undefined && isText(raw.error))
    return isInList ? { code: raw.error, value: raw.value, raw } : { message: raw.error, raw };
  // Outside a list, other text beside `message` may be the other fields of a nested form.
  const isAlone =
    isInList || Object.keys(raw).every((key) => LEAF_MEMBERS.includes(key) || typeof raw[key] === 'number');
  const isLeaf = isText(message) && (isText(code) || typeof code === 'number' || isAlone || isList(raw.path));
  return isLeaf ? { message, code, value: raw.value, raw } : undefined;
}

export const isCarrier = (node: Properties): boolean =>
  '_tag' in node ||
  (statusOf(node) !== undefined && ['body', 'data', 'response', 'message'].some((key) => key in node));

/**
 * The plain dialect, except that it declines `{ data: { fieldErrors } }`, `{ status, body }` and `[{ field, message }]`,
 * which would make `data` or `body` a field.
 */
export const withoutWrappers: Dialect = (node, isRoot, isInList) => {
  const holdsErrors = (key: string): boolean =>
    key === 'error'
      ? isRecord(node.error)
      : namesErrors(key) && !isWholeObjectKey(key) && isFilled(node[key]) && !(isRoot && isTextList(node[key]));
  const isWrapper = isList(node) ? node.some(namesItsField) : isCarrier(node) || Object.keys(node).some(holdsErrors);
  return isWrapper ? undefined : plain(node, isRoot, isInList);
};

function namesItsField(entry: unknown): boolean {
  return (
    isRecord(entry) && (FIELD_KEYS.some((key) => isText(entry[key])) || (isList(entry.path) && isText(entry.message)))
  );
}

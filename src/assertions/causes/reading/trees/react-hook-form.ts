import { isList, isObject, isPlain, isRecord, type Properties } from '../../../../shared/kinds';
import type { RawCause } from '../../cause';
import { pathOf } from '../entries';
import { namesErrors } from '../key-names';
import type { Reader } from '../reader';
import { isText } from '../shapes';
import { type Branch, type Dialect, leavesOf, treeList } from './leaves';

const FORMAT = 'react-hook-form';
const OWN_KEYS = ['type', 'types', 'message', 'ref'];

/** A resolver's `{ values, errors }`, or the errors alone, which are known by the `ref` that JSON may lose. */
export const reactHookForm: Reader = (source) => {
  const isResult = 'values' in source && !isList(source) && isPlain(source.errors);
  const errors = isResult ? (source.errors as Properties) : source;
  const isWrapper =
    !isResult && Object.keys(source).some((key) => (key === 'error' || namesErrors(key)) && !isLeaf(source[key]));
  const leaves = isPlain(errors) && !isWrapper ? leavesOf(errors, dialect) : undefined;
  if (isResult && leaves?.length === 0) return 'success';
  if (!leaves?.length || !leaves.every(({ raw }) => isRecord(raw) && (isResult || 'ref' in raw || 'types' in raw)))
    return undefined;
  return { ...treeList(FORMAT, leaves, isResult ? '.errors' : ''), covers: isResult ? [] : 'all' };
};

const isLeaf = (node: unknown): boolean => isRecord(node) && (isText(node.type) || isText(node.message));

const dialect: Dialect = (node, isRoot) => {
  if (!isList(node) && !isPlain(node)) return undefined;
  const isOwnError = !isRoot && isLeaf(node);
  const branches = Object.entries(node).flatMap(([key, inner]): Branch[] => {
    if (isOwnError && (OWN_KEYS.includes(key) || !isObject(inner))) return [];
    if (key !== 'root' || !isRecord(inner)) return [[pathOf(key), inner]];
    // `root` is an array's own error, or the form's. The form's may have names of their own, as `root.server` does.
    const named = isRoot ? Object.entries(inner).filter(([name]) => !OWN_KEYS.includes(name)) : [];
    const own = Object.fromEntries(Object.entries(inner).filter(([name]) => OWN_KEYS.includes(name)));
    return [named.length > 0 ? own : inner, ...named.map(([, error]) => error)].map((error) => [[], error]);
  });
  return { causes: isOwnError ? causesIn(node) : [], branches };
};

/** With `criteriaMode: 'all'`, `types` has every fault, the first included. */
function causesIn(raw: Properties): RawCause[] {
  const all = Object.entries(isRecord(raw.types) ? raw.types : {}).flatMap(([code, messages]) =>
    [messages].flat().map((message) => ({ code, message, raw })),
  );
  return all.length > 0 ? all : [{ code: raw.type, message: raw.message, raw }];
}

// The errors of form libraries: react-hook-form, Conform and TanStack Form.

import { isList, isObject, isPlain, isRecord, type Properties } from '../../../../shared/kinds';
import { printPath } from '../../../paths/print-path';
import type { RawCause } from '../../cause';
import { pathOf, recordAt } from '../entries';
import { namesErrors } from '../key-names';
import { NOTHING_FAILED, type Reader } from '../reader';
import { hasNoKeysBut, isRecordList, isText } from '../shapes';
import { type Branch, byPath, type Dialect, type Leaf, leavesOf, plainBelowRoot, treeList } from './leaves';

/** The keys of one of react-hook-form's errors. */
const OWN_KEYS = ['type', 'types', 'message', 'ref'];

/** A resolver's `{ values, errors }`, or the errors alone, which are known by the `ref` that JSON may lose. */
const reactHookForm: Reader = (source) => {
  const isResult = 'values' in source && !isList(source) && isPlain(source.errors);
  const errors = isResult ? (source.errors as Properties) : source;
  const isWrapper =
    !isResult && Object.keys(source).some((key) => (key === 'error' || namesErrors(key)) && !isFieldError(source[key]));
  const leaves = isPlain(errors) && !isWrapper ? leavesOf(errors, ofHookForm) : undefined;
  if (isResult && leaves?.length === 0) return 'success';
  if (!leaves?.length || !leaves.every(({ raw }) => isRecord(raw) && (isResult || 'ref' in raw || 'types' in raw)))
    return undefined;
  return { ...treeList('react-hook-form', leaves, isResult ? '.errors' : ''), covers: isResult ? [] : 'all' };
};

const isFieldError = (node: unknown): boolean => isRecord(node) && (isText(node.type) || isText(node.message));

const ofHookForm: Dialect = (node, isRoot) => {
  if (!isList(node) && !isPlain(node)) return undefined;
  const isOwnError = !isRoot && isFieldError(node);
  const branches = Object.entries(node).flatMap(([key, inner]): Branch[] => {
    if (isOwnError && (OWN_KEYS.includes(key) || !isObject(inner))) return [];
    if (key !== 'root' || !isRecord(inner)) return [[pathOf(key), inner]];
    // `root` is an array's own error, or the form's. The form's may have names of their own, as `root.server` does.
    const named = isRoot ? Object.entries(inner).filter(([name]) => !OWN_KEYS.includes(name)) : [];
    const own = Object.fromEntries(Object.entries(inner).filter(([name]) => OWN_KEYS.includes(name)));
    return [named.length > 0 ? own : inner, ...named.map(([, error]) => error)].map((error) => [[], error]);
  });
  return { causes: isOwnError ? hookFormCauses(node) : [], branches };
};

/** With `criteriaMode: 'all'`, `types` has every fault, the first included. */
function hookFormCauses(raw: Properties): RawCause[] {
  const all = Object.entries(isRecord(raw.types) ? raw.types : {}).flatMap(([code, messages]) =>
    [messages].flat().map((message) => ({ code, message, raw })),
  );
  return all.length > 0 ? all : [{ code: raw.type, message: raw.message, raw }];
}

const REPLY_KEYS = ['status', 'intent', 'initialValue', 'error', 'state', 'fields'];

/** Conform's submission or its reply(). The answer to an intent, such as to validate, has no `status`. */
function isSubmission(source: Properties): boolean {
  if (source.status === 'error' || source.status === 'success') return 'initialValue' in source || 'payload' in source;
  if (source.status !== undefined) return false;
  if ('initialValue' in source) return hasNoKeysBut(source, REPLY_KEYS);
  return isRecord(source.payload) && typeof source.reply === 'function';
}

/** The report() of Conform's future API. */
const isReport = (source: Properties): boolean =>
  ['payload', 'fields', 'intent'].every((key) => key in recordAt(source, 'submission'));

const ofSubmission = plainBelowRoot(byPath);
const ofReport = plainBelowRoot((error) => [[[], error.formErrors], ...byPath(recordAt(error, 'fieldErrors'))]);

/** `undefined` if it is not Conform's. */
function conformErrors(source: Properties): Leaf[] | undefined {
  const dialect = isReport(source) ? ofReport : isSubmission(source) ? ofSubmission : undefined;
  if (!dialect || (source.error != null && !isPlain(source.error))) return undefined;
  const leaves = leavesOf(recordAt(source, 'error'), dialect);
  // Beside a submission's `payload`, an `error` with bare text in it is someone else's.
  return leaves?.every(({ isInList }) => isInList) ? leaves : undefined;
}

/** Errors of no known shape are a failure too, which is then refused. */
export const isConformFailure = (source: Properties): boolean =>
  (isReport(source) || isSubmission(source)) &&
  isRecord(source.error) &&
  (source.status === 'error' || conformErrors(source)?.length !== 0);

const conform: Reader = (source) => {
  const leaves = conformErrors(source);
  if (leaves?.length) return treeList('Conform', leaves, '.error');
  return leaves && source.status !== 'error' ? NOTHING_FAILED : undefined;
};

/** `state`, or `state.errors`. That list is empty when only a field's own validator failed, so both places are read. */
const tanstackForm: Reader = (source) => {
  if (isRecordList(source) && source.every(isIssuesByField)) {
    const leaves = leavesAt(source.flatMap(byPath));
    return leaves && treeList('TanStack Form', leaves);
  }
  if (!isRecord(source.fieldMeta) || !isList(source.errors) || !('canSubmit' in source)) return undefined;
  const meta = source.fieldMeta;
  const ofFields = leavesAt(Object.keys(meta).map((name) => [pathOf(name), recordAt(meta, name).errors]));
  const ofForm = leavesAt(
    source.errors.flatMap((error): Branch[] => (isIssuesByField(error) ? byPath(error) : [[[], error]])),
  );
  const advice = 'Map them to a list of { field, code, message }.';
  if (!ofFields || !ofForm) return { refuse: "a TanStack Form's state, whose errors are of no known shape", advice };
  // The form copies its issues to the fields that they are about.
  const keyOf = ({ path, message }: Leaf): string => JSON.stringify([printPath(path ?? []), message]);
  const copied = new Set(ofFields.map(keyOf));
  const leaves = [...ofFields, ...ofForm.filter((leaf) => !copied.has(keyOf(leaf)))];
  if (leaves.length > 0) return { ...treeList('TanStack Form', leaves), covers: 'all' };
  return source.isValid === true ? 'success' : undefined;
};

function isIssuesByField(map: unknown): map is Properties {
  const isIssueOf = (name: string) => (issue: Properties) =>
    isText(issue.message) && (name === '' || isList(issue.path));
  const entries = isRecord(map) ? Object.entries(map) : [];
  return entries.length > 0 && entries.every(([name, issues]) => isRecordList(issues) && issues.every(isIssueOf(name)));
}

function leavesAt(branches: Branch[]): Leaf[] | undefined {
  const dialect = plainBelowRoot(() => branches);
  return leavesOf({}, dialect);
}

export const FORMS: readonly Reader[] = [reactHookForm, conform, tanstackForm];

import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { printPath } from '../../../paths/print-path';
import { pathOf, recordAt } from '../entries';
import type { Reader } from '../reader';
import { isRecordList, isText } from '../shapes';
import { type Branch, byPath, type Leaf, leavesOf, plainBelowRoot, treeList } from './leaves';

const FORMAT = 'TanStack Form';

/** `state`, or `state.errors`. That list is empty when only a field's own validator failed, so both places are read. */
export const tanstackForm: Reader = (source) => {
  if (isRecordList(source) && source.every(isIssuesByField)) {
    const leaves = leavesAt(source.flatMap(byPath));
    return leaves && treeList(FORMAT, leaves);
  }
  if (!isRecord(source.fieldMeta) || !isList(source.errors) || !('canSubmit' in source)) return undefined;
  const meta = source.fieldMeta;
  const ofFields = leavesAt(Object.keys(meta).map((name) => [pathOf(name), recordAt(meta, name).errors]));
  const ofForm = leavesAt(
    source.errors.flatMap((error): Branch[] => (isIssuesByField(error) ? byPath(error) : [[[], error]])),
  );
  if (!ofFields || !ofForm)
    return {
      refuse: "a TanStack Form's state, whose errors are of no known shape",
      advice: 'Map them to a list of { field, code, message }.',
    };
  // The form copies its issues to the fields that they are about.
  const keyOf = ({ path, message }: Leaf): string => JSON.stringify([printPath(path ?? []), message]);
  const copied = new Set(ofFields.map(keyOf));
  const leaves = [...ofFields, ...ofForm.filter((leaf) => !copied.has(keyOf(leaf)))];
  if (leaves.length > 0) return { ...treeList(FORMAT, leaves), covers: 'all' };
  return source.isValid === true ? 'success' : undefined;
};

function isIssuesByField(map: unknown): map is Properties {
  const isIssueOf = (name: string) => (issue: Properties) =>
    isText(issue.message) && (name === '' || isList(issue.path));
  const entries = isRecord(map) ? Object.entries(map) : [];
  return entries.length > 0 && entries.every(([name, issues]) => isRecordList(issues) && issues.every(isIssueOf(name)));
}

function leavesAt(branches: Branch[]): Leaf[] | undefined {
  return leavesOf(
    {},
    plainBelowRoot(() => branches),
  );
}

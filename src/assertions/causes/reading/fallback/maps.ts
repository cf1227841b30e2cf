// Finds the maps of text among a failure's properties, and reads each as its row of the table says.

import { isError, isList, isPlain, type Properties } from '../../../../shared/kinds';
import { appendStep, printPath } from '../../../paths/print-path';
import { type CauseList, hasFields, type RawCause } from '../../cause';
import { isAlsoFieldName, isFormErrorKey, namesOneError } from '../key-names';
import { isFilled, isText } from '../shapes';
import { fieldTreeList } from '../trees/leaves';
import { isFlat, readBodyMap, unclearList } from './failed-body';
import { type Facts, isRejection, type MapForm, meaningOf, type Row } from './map-table';
import { entriesOfMap, hasOwnReport, leavesIn, type MapEntry, mapEntries, ofKind } from './text-map';

type Entry = readonly [key: string, value: unknown];

/** A failure, and what has been read from it so far. */
export interface Owner {
  readonly source: Properties;
  readonly at: string;
  readonly status: number | undefined;
  readonly found: readonly CauseList[];
}

export function rowOf(key: string, source: Properties): Row | undefined {
  if (namesOneError(key) || (key === 'cause' && !isError(source))) return 'body';
  if (key === 'data') return source.status === 'fail' ? 'jsend' : 'data';
  if (key === 'fields') return 'fields';
  return /^(?:details?|message)$|messages$/i.test(key) ? 'details' : undefined;
}

interface KeyedMap {
  readonly key: string;
  readonly value: Properties;
  readonly row: Row;
  readonly form: MapForm;
  readonly entries: readonly MapEntry[];
}

/** The lists and unclear parts among `properties`, a group for each. Unless it `isFailure`, only listed maps are read. */
export function readMaps(owner: Owner, properties: readonly Entry[], isFailure: boolean): CauseList[][] {
  const maps = properties.flatMap((entry) => keyedMap(owner.source, entry) ?? []);
  const keyed = maps.filter(({ form }) => isFailure || form === 'listed');
  const { source, status, found } = owner;
  const isAlone = properties.length === 1 && found.length === 0;
  const hasFormKey = Object.keys(source).some(isFormErrorKey);
  const known = { status, isOnError: isError(source), hasFieldFromList: found.some(hasFields) };

  // A map that names only fields that are already named is data: the form's values, or an echo of its errors.
  const named = new Set(fieldsIn(found));
  const areNamed = (causes: readonly RawCause[]): boolean =>
    causes.every(({ path }) => path && named.has(printPath(path)));
  const isNew = ({ unclear }: CauseList): boolean => !unclear || !areNamed(unclear.causes);

  const groups = keyed.sort(strongestFirst).map((map) => {
    if (ofKind(map.entries, 'unknown').length === 0 && areNamed(leavesIn(map.entries))) return [];
    const isFlatAndAlone = isAlone && isFlat(map.entries);
    const facts = { ...known, isFlatAndAlone, isBesideFields: hasFormKey || named.size > 0 };
    const lists = applyRow(map, `${owner.at}.${map.key}`, facts).filter(isNew);
    for (const field of fieldsIn(lists)) named.add(field);
    return lists;
  });
  if (!isFailure || isError(source)) return groups;
  const taken = new Set(keyed.map(({ key }) => key));
  const others = properties.filter(([key, value]) => !taken.has(key) && (isPlain(value) || isList(value)));
  return [...groups, readOthers(others, owner.at).filter(isNew)];
}

const fieldsIn = (lists: readonly CauseList[]): string[] =>
  lists.flatMap(({ causes }) =>
    causes.flatMap(({ path, isUncounted }) => (path && !isUncounted ? printPath(path) : [])),
  );

const ROWS: readonly Row[] = ['body', 'fields', 'details', 'jsend', 'data'];

/** A map that gives causes weakens the bare maps and the `data` beside it, so it has to be read before them. */
function strongestFirst(a: KeyedMap, b: KeyedMap): number {
  return Number(a.form === 'bare') - Number(b.form === 'bare') || ROWS.indexOf(a.row) - ROWS.indexOf(b.row);
}

function keyedMap(source: Properties, [key, value]: Entry): KeyedMap | undefined {
  const row = rowOf(key, source);
  if (!row || !isFilled(value) || !(isPlain(value) || isList(value))) return undefined;
  // A list of text is no map. Any other list is a map whose keys are indexes.
  if (isList(value) && value.every((item) => typeof item !== 'object')) return undefined;
  if (row === 'body' && (isList(value) || hasOwnReport(value))) return undefined;
  const entries = entriesOfMap(value).map((entry) => withKindIn(row, isList(value), entry));
  const isAllListed = ofKind(entries, 'bare', 'unknown').length === 0 && ofKind(entries, 'listed', 'names').length > 0;
  return { key, value, row, form: isAllListed ? 'listed' : 'bare', entries };
}

/** Corrects the kind of an entry for the map that it is in. */
function withKindIn(row: Row, isMapAList: boolean, entry: MapEntry): MapEntry {
  // Under `fields` even `code` is a field, and `type` is one in any map but a whole body.
  const isField = row === 'fields' || (row !== 'body' && isAlsoFieldName(entry.key));
  if (isField && entry.kind === 'envelope' && isText(entry.value)) return { ...entry, kind: 'bare' };
  // The items of a list must be listed maps. `[{ name: 'text' }]` and `[{ id, message }]` are of an unknown shape.
  const isItemAMap =
    entry.kind === 'listed' && (isList(entry.value) || entry.leaves.every(({ path = [] }) => path.length > 1));
  return isMapAList && !isItemAMap ? { ...entry, kind: 'unknown', leaves: [] } : entry;
}

function applyRow({ key, value, row, form, entries }: KeyedMap, at: string, facts: Facts): CauseList[] {
  if (row === 'body') return readBodyMap(entries, at, facts);
  const cell = meaningOf(row, form, facts);
  const isRejectedDetails = key === 'details' && isRejection(facts);
  const unknown = isRejectedDetails ? ofKind(entries, 'unknown') : [];
  const unknownShape = isList(value) ? value : Object.fromEntries(unknown.map((entry) => [entry.key, entry.value]));
  const standIns = unknown.map((entry) => ({ path: isList(value) ? undefined : [entry.key], raw: entry.value }));
  const ofUnknownShape = unclearList(at, standIns, { unknownShape });
  if (cell === 'data') return [ofUnknownShape];

  const leaves = leavesIn(ofKind(entries, 'listed', 'bare'));
  const part = { isLikely: isRejectedDetails && form === 'bare' };
  // Bare text that has numbers or other objects beside it is more likely a record of data.
  const isOnlyText = form === 'listed' || ofKind(entries, 'scalar', 'unknown').length === 0;
  const isCauses = cell === 'causes' && isOnlyText && leaves.length > 0;
  const main = isCauses ? fieldTreeList(leaves, at) : unclearList(at, leaves, part);
  // In a bare map, `code` and `message` may be fields like the others.
  const doubtful = ofKind(entries, 'names', ...(form === 'bare' && leaves.length > 0 ? ['envelope' as const] : []));
  return [main, unclearList(at, leavesIn(doubtful), part), ofUnknownShape];
}

/** Under a key with no row, bare text is data. What is listed may be a field, or a map with fields of its own. */
function readOthers(properties: readonly Entry[], at: string): CauseList[] {
  const listed = ofKind(mapEntries(properties), 'listed');
  const names = listed.map(({ key }) => appendStep(at, key)).sort();
  const ownMaps = listed.flatMap(({ key, value, leaves }) => {
    if (isList(value) || leaves.some(({ path = [] }) => path.length < 2)) return [];
    const inside = leaves.map((leaf) => ({ ...leaf, path: leaf.path?.slice(1) }));
    return unclearList(appendStep(at, key), inside, { readAs: 'a map of its own' });
  });
  return [unclearList(at, leavesIn(listed), { name: names.join(', '), readAs: 'one map' }), ...ownMaps];
}

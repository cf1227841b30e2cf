// Finds the maps of text among a failure's properties, and reads each as its row of the table says.
import { isError, isList, isPlain, type Properties } from '../../../../shared/kinds';
import { appendStep, printPath } from '../../../paths/print-path';
import { type CauseList, hasFields, type RawCause, type Unclear } from '../../cause';
import { isAlsoFieldName, isFormErrorKey, namesOneError } from '../key-names';
import { isFilled, isText } from '../shapes';
import { fieldTreeList } from '../trees/leaves';
import { isFlat, readBodyMap, unclearList } from './failed-body';
import { type Column, type Facts, isRejection, meaningOf, type Row } from './map-table';
import { entriesOfMap, hasOwnReport, leavesIn, type MapEntry, mapEntries, ofKind } from './text-map';

type Entry = readonly [key: string, value: unknown];

/** A failure, and what has been read from it so far. */
export interface Owner {
  readonly source: Properties;
  readonly at: string;
  readonly status: number | undefined;
  readonly found: readonly CauseList[];
}

export function rowOf(key: string, source: Properties): Row {
  if (namesOneError(key) || (key === 'cause' && !isError(source))) return 'body';
  if (key === 'data') return source.status === 'fail' ? 'jsend' : 'data';
  if (key === 'fields') return 'fields';
  return /^(?:details?|message)$|messages$/i.test(key) ? 'details' : 'other';
}

interface KeyedMap {
  readonly key: string;
  readonly value: Properties;
  readonly row: Row;
  readonly column: Column;
  readonly entries: readonly MapEntry[];
}

/** The lists and unclear parts among `properties`, a group for each. Unless it `isFailure`, only listed maps are read. */
export function readMaps(owner: Owner, properties: readonly Entry[], isFailure: boolean): CauseList[][] {
  const maps = properties.flatMap((entry) => keyedMap(owner.source, entry) ?? []);
  const keyed = maps.filter(({ column }) => isFailure || column === 'listed');
  const reader = new MapReader(owner, properties.length === 1 && owner.found.length === 0);
  const groups = keyed.sort(strongestFirst).map((map) => reader.readKeyed(map));
  if (!isFailure || isError(owner.source)) return groups;
  const taken = new Set(keyed.map(({ key }) => key));
  return [...groups, reader.readOthers(properties.filter(([key]) => !taken.has(key)))];
}

const ROWS: readonly Row[] = ['body', 'fields', 'details', 'jsend', 'data'];

/** A map that gives causes weakens the bare maps and the `data` beside it, so it has to be read before them. */
function strongestFirst(a: KeyedMap, b: KeyedMap): number {
  return Number(a.column === 'bare') - Number(b.column === 'bare') || ROWS.indexOf(a.row) - ROWS.indexOf(b.row);
}

function keyedMap(source: Properties, [key, value]: Entry): KeyedMap | undefined {
  const row = rowOf(key, source);
  if (row === 'other' || !isFilled(value) || !(isPlain(value) || isList(value))) return undefined;
  // A list of text is no map. Any other list is a map whose keys are indexes.
  if (isList(value) && value.every((item) => typeof item !== 'object')) return undefined;
  if (row === 'body' && (isList(value) || hasOwnReport(value))) return undefined;
  const entries = entriesOfMap(value).map((entry) => withKindIn(row, isList(value), entry));
  const isAllListed = ofKind(entries, 'bare', 'unknown').length === 0 && ofKind(entries, 'listed', 'names').length > 0;
  return { key, value, row, column: isAllListed ? 'listed' : 'bare', entries };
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

class MapReader {
  /** The fields that causes are at so far. */
  private readonly named = new Set<string>();
  private hasFieldFromMap = false;
  private readonly hasFieldFromList: boolean;
  private readonly hasFormKey: boolean;

  /** With `isAlone`, the failure has one map and nothing else. */
  constructor(
    private readonly owner: Owner,
    private readonly isAlone: boolean,
  ) {
    this.hasFieldFromList = owner.found.some(hasFields);
    this.hasFormKey = Object.keys(owner.source).some(isFormErrorKey);
    this.noteFields(owner.found);
  }

  readKeyed(map: KeyedMap): CauseList[] {
    const isKnownShape = ofKind(map.entries, 'unknown').length === 0;
    const lists = isKnownShape && this.areNamed(leavesIn(map.entries)) ? [] : this.applyRow(map);
    this.noteFields(lists);
    this.hasFieldFromMap ||= lists.some(hasFields);
    return lists;
  }

  private applyRow({ key, value, row, column, entries }: KeyedMap): CauseList[] {
    const at = `${this.owner.at}.${key}`;
    const facts = this.facts(this.isAlone && isFlat(entries));
    if (row === 'body') return readBodyMap(entries, at, facts);

    const cell = meaningOf(row, column, facts);
    const isRejectedDetails = key === 'details' && isRejection(facts);
    const unknown = isRejectedDetails ? ofKind(entries, 'unknown') : [];
    const unknownShape = isList(value) ? value : Object.fromEntries(unknown.map((entry) => [entry.key, entry.value]));
    const standIns = unknown.map((entry) => ({ path: isList(value) ? undefined : [entry.key], raw: entry.value }));
    const ofUnknownShape = this.unclear(at, standIns, { key, unknownShape });
    if (cell === 'data') return ofUnknownShape;

    const leaves = leavesIn(ofKind(entries, 'listed', 'bare'));
    const part = { key, isLikely: isRejectedDetails && column === 'bare' };
    // Bare text that has numbers or other objects beside it is more likely a record of data.
    const isOnlyText = column === 'listed' || ofKind(entries, 'scalar', 'unknown').length === 0;
    const isCauses = cell === 'causes' && isOnlyText && leaves.length > 0;
    const main = isCauses ? [fieldTreeList(leaves, at)] : this.unclear(at, leaves, part);

    // In a bare map, `code` and `message` may be fields like the others.
    const doubtful = ofKind(entries, 'names', ...(column === 'bare' && leaves.length > 0 ? ['envelope' as const] : []));
    return [...main, ...this.unclear(at, leavesIn(doubtful), part), ...ofUnknownShape];
  }

  /** The last row. A listed property may be a field of the failure, or a map with fields of its own. */
  readOthers(properties: readonly Entry[]): CauseList[] {
    const { at } = this.owner;
    const containers = properties.filter(([, value]) => isPlain(value) || isList(value));
    const listed = ofKind(mapEntries(containers), 'listed');
    if (meaningOf('other', 'listed', this.facts(false)) === 'data') return [];
    const names = listed.map(({ key }) => appendStep(at, key)).sort();
    const ownMaps = listed.flatMap(({ key, value, leaves }) => {
      if (isList(value) || leaves.some(({ path = [] }) => path.length < 2)) return [];
      const inside = leaves.map((leaf) => ({ ...leaf, path: leaf.path?.slice(1) }));
      return this.unclear(appendStep(at, key), inside, { key, readAs: 'a map of its own' });
    });
    return [...this.unclear(at, leavesIn(listed), { name: names.join(', '), readAs: 'one map' }), ...ownMaps];
  }

  private facts(isFlatAndAlone: boolean): Facts {
    const { hasFieldFromList, hasFieldFromMap, hasFormKey, owner } = this;
    const isBesideFields = hasFieldFromList || hasFieldFromMap || hasFormKey;
    return { status: owner.status, isOnError: isError(owner.source), isFlatAndAlone, hasFieldFromList, isBesideFields };
  }

  private noteFields(lists: readonly CauseList[]): void {
    for (const { path, isUncounted } of lists.flatMap(({ causes }) => causes))
      if (path && !isUncounted) this.named.add(printPath(path));
  }

  /** A map that names only fields that are already named is data: the form's values, or an echo of its errors. */
  private areNamed(causes: readonly RawCause[]): boolean {
    return causes.every(({ path }) => path && this.named.has(printPath(path)));
  }

  private unclear(at: string, causes: readonly RawCause[], more: Partial<Unclear>): CauseList[] {
    return this.areNamed(causes) ? [] : [unclearList(at, { causes, ...more })];
  }
}

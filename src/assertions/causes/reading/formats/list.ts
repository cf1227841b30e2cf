// Most formats are a list of objects. A `ListFormat` says where the list is, how to know it, and what an entry says.

import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { isSegment, type Segment, toSegment } from '../../../paths/segment';
import { type CauseList, type Facet, type RawCause, uncountIf } from '../../cause';
import { FIELD_KEYS, isEnvelopeKey, namesErrors } from '../key-names';
import { Nesting } from '../nesting';
import type { Remainder } from '../reader';
import { isAggregate, isFilled, isRecordList, isText } from '../shapes';

/** A cause whose `raw` is the entry that gave it, unless it names another. */
export type EntryCause = Partial<RawCause>;

export interface Entries {
  /** What one entry says, given the path of the entry that holds it. */
  read(entry: Properties, parent: readonly Segment[]): EntryCause | EntryCause[];
  /** The entries inside an entry. */
  inner?(entry: Properties): readonly Properties[];
  /** Whether those are faults in their own right. Otherwise they are the branches of a union. */
  counts?(entry: Properties): boolean;
  /** The path that an entry's inner entries start from, where theirs are relative. */
  base?(entry: Properties, parent: readonly Segment[]): readonly Segment[];
}

export interface ListFormat extends Entries {
  readonly name: string;
  /** The keys that the list is found under. It is also read bare. */
  readonly under: readonly string[];
  /** Every entry must pass this. */
  every?(entry: Properties): boolean;
  /** At least one entry must pass this. `source` holds the list, or is the list. */
  some?(entry: Properties, source: Properties): boolean;
  /** Where only the whole list shows which causes are parents or branches, this gives the test for one. */
  uncounted?(entries: readonly Properties[], causes: readonly RawCause[]): (cause: RawCause) => boolean;
  /** Whether a cause may be about a field that it does not name. */
  hidesField?(cause: RawCause): boolean;
  /** Whether only some lists in this format have codes. */
  readonly codesAreOptional?: true;
  readonly typeIsNoCode?: true;
  /** Whether anyone may add keys to its entries. */
  readonly isOpen?: true;
  /** Other keys of the source that hold nothing new. */
  readonly covers?: readonly string[];
}

export function listFormat(format: ListFormat): (source: Properties) => (CauseList & Remainder) | undefined {
  const { name, every = () => true, some = () => true, uncounted, hidesField, covers, typeIsNoCode } = format;
  return (source) => {
    for (const [at, list] of listsIn(source, format.under)) {
      if (!isRecordList(list) || !list.every(every) || !list.some((entry) => some(entry, source))) continue;
      const all = flatten(list, format);
      const causes = uncounted ? uncountIf(all, uncounted(list, all)) : all;
      const lacks: Facet[] = format.codesAreOptional && causes.every(({ code }) => code == null) ? ['code'] : [];
      const hidesFields = hidesField && causes.some(hidesField);
      const open = format.isOpen && { ...openness(causes), isHandMade: true };
      return { format: name, at, causes, lacks, covers, typeIsNoCode, hidesFields, ...open };
    }
    return undefined;
  };
}

/** The causes of some entries, and of those inside them. */
export function flatten(entries: readonly Properties[], { read, inner, counts, base }: Entries): RawCause[] {
  const found: RawCause[] = [];
  const nesting = new Nesting();

  function visit(raw: Properties, parent: readonly Segment[], isUncounted: boolean): void {
    if (nesting.isInside(raw)) return;
    const causes = read(raw, parent);
    for (const cause of Array.isArray(causes) ? causes : [causes])
      found.push(isUncounted ? { raw, ...cause, isUncounted } : { raw, ...cause });
    const held = inner?.(raw);
    if (!held?.length) return;
    const start = base?.(raw, parent) ?? [];
    nesting.within(raw, () => {
      for (const one of held) visit(one, start, isUncounted || !counts?.(raw));
    });
  }

  for (const entry of entries) visit(entry, [], false);
  return found;
}

/** One cause for each key named, or the cause as it is if none is. */
export function atKeys(cause: EntryCause, keys: unknown): EntryCause[] {
  const named = (isList(keys) ? Array.from(keys) : [keys]).filter(isSegment);
  if (named.length === 0) return [cause];
  return named.map((key) => ({ ...cause, path: [...(cause.path ?? []), toSegment(key)] }));
}

export function listsIn(source: Properties, keys: readonly string[]): [at: string, list: unknown][] {
  if (isAggregate(source)) return [];
  return isList(source) ? [['', source]] : keys.map((key) => [`.${key}`, source[key]]);
}

/** Keys of an entry that name no field, beyond those of an envelope. */
const NO_FIELD =
  /^(?:msg|message|error(?:_?[a-z]+)?|reason|detail|description|text|cause|hint|id|title|locations|severity|level|resource|value|_tag|(?:help|about|documentation)_?(?:url)?)$/i;

/** For entries that anyone can add keys to: whether one may have a field under an unknown key, and which may hold a list. */
export function openness(causes: readonly RawCause[]): Pick<CauseList, 'hidesFields' | 'openEntries'> {
  const mayHide = ({ path, raw }: RawCause): boolean => {
    if (!isRecord(raw)) return false;
    // A path that could not be read is not the root.
    if (path === undefined && FIELD_KEYS.some((key) => raw[key] != null)) return true;
    const hasField = path !== undefined && (path.length > 0 || 'path' in raw || 'field' in raw || 'pointer' in raw);
    const mayName = (key: string): boolean =>
      (isText(raw[key]) || (isList(raw[key]) && !namesErrors(key))) && !isEnvelopeKey(key) && !NO_FIELD.test(key);
    const hasInner = (key: string): boolean => isFilled(raw[key]) && (namesErrors(key) || key === 'children');
    return Object.keys(raw).some(hasField ? hasInner : mayName);
  };
  return { hidesFields: causes.some(mayHide), openEntries: causes.filter(({ path }) => path === undefined) };
}

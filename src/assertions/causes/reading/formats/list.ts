import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { CauseList, Facet, RawCause } from '../../cause';
import { FIELD_KEYS, isEnvelopeKey, namesErrors } from '../key-names';
import type { Remainder } from '../reader';
import { isAggregate, isFilled, isRecordList, isText } from '../shapes';

export interface ListFormat {
  readonly name: string;
  /** The keys that the list is found under. It is also read bare. */
  readonly under: readonly string[];
  /** Whether these entries, of which there is at least one, are in this format. */
  claims(entries: readonly Properties[], source: Properties): boolean;
  read(entries: readonly Properties[]): RawCause[];
  /** Whether only some lists in this format have codes. */
  readonly codesAreOptional?: true;
  readonly typeIsNoCode?: true;
  /** Whether anyone may add keys to its entries. */
  readonly isOpen?: true;
  /** Other keys of the source that hold nothing new. */
  readonly covers?: readonly string[];
  stoppedEarly?(entries: readonly Properties[]): string | undefined;
}

/** A format that is a list of objects. */
export function listFormat(format: ListFormat): (source: Properties) => (CauseList & Remainder) | undefined {
  return (source) => {
    for (const [at, list] of listsIn(source, format.under)) {
      if (!isRecordList(list) || !format.claims(list, source)) continue;
      const causes = format.read(list);
      const hasNoCodes = format.codesAreOptional && causes.every(({ code }) => code === undefined || code === null);
      const lacks: Facet[] = hasNoCodes ? ['code'] : [];
      const { name, covers, typeIsNoCode } = format;
      return {
        format: name,
        at,
        causes,
        lacks,
        covers,
        typeIsNoCode,
        stoppedEarly: format.stoppedEarly?.(list),
        ...(format.isOpen && { ...openness(causes), isHandMade: true }),
      };
    }
    return undefined;
  };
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

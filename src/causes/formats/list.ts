import { isList, type Properties } from '../../kinds';
import type { CauseList, Facet, RawCause } from '../cause';
import { isAggregate, isRecordList } from '../entries';

export interface ListFormat {
  readonly name: string;
  /** The keys that the list is found under. It is also read bare. */
  readonly under: readonly string[];
  /** Whether these entries, of which there is at least one, are in this format. */
  claims(entries: readonly Properties[], source: Properties): boolean;
  read(entries: readonly Properties[]): RawCause[];
  /** Whether only some lists in this format have codes. */
  readonly codesAreOptional?: true;
  stoppedEarly?(entries: readonly Properties[]): string | undefined;
}

/** A format that is a list of objects. */
export function listFormat(format: ListFormat): (source: Properties) => CauseList | undefined {
  return (source) => {
    for (const [at, list] of listsIn(source, format.under)) {
      if (!isRecordList(list) || !format.claims(list, source)) continue;
      const findings = format.read(list);
      const hasNoCodes = format.codesAreOptional && findings.every(({ code }) => code === undefined || code === null);
      const lacks: Facet[] = hasNoCodes ? ['code'] : [];
      return { format: format.name, at, findings, lacks, stoppedEarly: format.stoppedEarly?.(list) };
    }
    return undefined;
  };
}

export function listsIn(source: Properties, keys: readonly string[]): [at: string, list: unknown][] {
  if (isAggregate(source)) return [];
  return isList(source) ? [['', source]] : keys.map((key) => [`.${key}`, source[key]]);
}

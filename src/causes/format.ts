import { isList, type Properties } from '../kinds';
import type { Segment } from '../paths/segment';
import { isRecordList } from './entries';

/** A cause as a reader finds it. */
export interface Finding {
  readonly path?: readonly Segment[] | undefined;
  readonly code?: unknown;
  readonly message?: unknown;
  readonly value?: unknown;
  readonly raw: unknown;
  /** A wrapper, or a branch of a union: it can be found, but is not counted. */
  readonly aside?: boolean | undefined;
}

export type Facet = 'field' | 'code';

export interface Listing {
  /** The format, as a failure message names it. */
  readonly format: string;
  /** Where the list is, from the value that was read: `.details.causes`. */
  readonly at: string;
  readonly findings: readonly Finding[];
  /** What this list cannot say. Asking for it is a misuse, since no cause could ever fit. */
  readonly lacks?: readonly Facet[] | undefined;
  /** A hint for when the validator seems to have stopped before it found everything. */
  readonly stoppedEarly?: string | undefined;
}

/** Reads `source` if it is a failure in this format. `source` is an object or an array, never a wrapper to follow. */
export type Format = (source: Properties) => Listing | undefined;

export interface ListFormat {
  readonly name: string;
  /** The keys that the list is found under. It is also read bare. */
  readonly under: readonly string[];
  /** Whether these entries, of which there is at least one, are in this format. */
  claims(entries: readonly Properties[], source: Properties): boolean;
  read(entries: readonly Properties[]): Finding[];
  /** Whether only some lists in this format have codes. */
  readonly codesAreOptional?: true;
  stoppedEarly?(entries: readonly Properties[]): string | undefined;
}

/** A format that is a list of objects. */
export function listFormat(format: ListFormat): Format {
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
  return isList(source) ? [['', source]] : keys.map((key) => [`.${key}`, source[key]]);
}

/** Whether a listing has any cause that is counted. */
export function hasCauses({ findings }: Listing): boolean {
  return findings.some((finding) => !finding.aside);
}

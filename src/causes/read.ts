import { UsageError } from '../errors';
import type { CauseList } from './cause';
import { type Cause, type Facet, hasCauses, toCause } from './cause';
import { unwrap } from './unwrap';

export interface ErrorCauses {
  readonly lists: readonly CauseList[];
  readonly causes: readonly Cause[];
  /** Wrapper errors and union branches, which can be found but are not counted. */
  readonly uncounted: readonly Cause[];
}

export function readCauses(error: unknown): ErrorCauses {
  const lists = unwrapOrExplain(error);
  const causes: Cause[] = [];
  const uncounted: Cause[] = [];
  for (const { findings } of lists) {
    for (const finding of findings) (finding.aside ? uncounted : causes).push(toCause(finding));
  }
  return { lists, causes, uncounted };
}

function unwrapOrExplain(error: unknown): CauseList[] {
  try {
    return unwrap(error);
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const message =
      'Cannot read causes from error: reading one of its properties threw. Pass the list of causes itself.';
    throw new UsageError(message, { cause });
  }
}

/** Asking a list for what it never holds could only fail, and so under `.not` could only pass. */
export function rejectUnanswerable(read: ErrorCauses, isAsked: (facet: Facet) => boolean): void {
  const lists = read.lists.filter(hasCauses);
  for (const facet of ['field', 'code'] as const) {
    const isLacking = lists.length > 0 && lists.every(({ lacks }) => lacks?.includes(facet));
    if (!isLacking || !isAsked(facet)) continue;
    const format = lists.map((list) => list.format).sort()[0];
    throw new UsageError(
      `These causes (${format}) have no ${facet}, so none could fit. ` +
        'Look for a { message }, or map them to a list of { field, code, message }.',
    );
  }
}

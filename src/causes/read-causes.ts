import { UsageError } from '../errors';
import { type Cause, toCause } from './cause';
import type { Listing } from './format';
import { unwrap } from './unwrap';

export interface Reading {
  readonly listings: readonly Listing[];
  readonly causes: readonly Cause[];
  /** Wrapper errors and union branches, which can be found but are not counted. */
  readonly asides: readonly Cause[];
}

export function readCauses(error: unknown): Reading {
  const listings = unwrapOrExplain(error);
  const causes: Cause[] = [];
  const asides: Cause[] = [];
  for (const { findings } of listings) {
    for (const finding of findings) (finding.aside ? asides : causes).push(toCause(finding));
  }
  return { listings, causes, asides };
}

function unwrapOrExplain(error: unknown): Listing[] {
  try {
    return unwrap(error);
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const message =
      'Cannot read causes from error: reading one of its properties threw. Pass the list of causes itself.';
    throw new UsageError(message, { cause });
  }
}

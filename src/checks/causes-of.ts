import { calledFrom } from '../called-from';
import type { Cause } from '../causes/cause';
import { toPublic } from '../causes/failure';
import { rejectIncomplete } from '../causes/matching/answer';
import { readFailure } from '../causes/reading/read';
import { sortCauses } from '../causes/sort';
import { maskingRefusal } from './causes/verdict';

/**
 * The causes in an error, result, list, HTTP response or body, sorted so that they are safe to snapshot.
 * A success has none. A value that cannot be read throws a `UsageError`.
 *
 * @example
 * expect(causesOf(schema.safeParse(order))).toMatchSnapshot();
 */
export function causesOf(error: unknown): Cause[] {
  const readSorted = (): Cause[] => {
    const found = readFailure(error);
    rejectIncomplete(found, error);
    return sortCauses(found.causes).map(toPublic);
  };
  return calledFrom(causesOf, () => maskingRefusal(error, readSorted));
}

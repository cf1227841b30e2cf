import type { Cause } from '../causes/cause';
import { readCauses } from '../causes/read';
import { sortCauses } from '../causes/sort';
import { rejectUnread } from './cause-verdict';
import { calledFrom } from './define';

/**
 * The causes in an error, result, list, HTTP response or body, sorted so that they are safe to snapshot.
 * A success has none. A value that cannot be read throws a `UsageError`.
 *
 * @example
 * expect(causesOf(schema.safeParse(order))).toMatchSnapshot();
 */
export function causesOf(error: unknown): Cause[] {
  return calledFrom(causesOf, () => {
    const found = readCauses(error);
    rejectUnread(found, error);
    return sortCauses(found.causes);
  });
}

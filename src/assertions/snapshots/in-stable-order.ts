import { UsageError } from '../../shared/errors';
import { readOptions } from '../../shared/options';
import { calledFrom } from '../called-from';
import { rejectFixedIndexes } from '../equality/fixed-index';
import { rejectIdlePatterns } from '../equality/idle-patterns';
import { type EqualityOptions, readRules } from '../equality/rules';
import type { NotInferred } from '../not-inferred';
import { rejectPromise } from '../received';
import { SortedCopier } from './sorted-copy';

/**
 * A copy for a snapshot, whose arrays, Sets, Maps and keys are sorted by content at every depth, without the ignored
 * properties. The order is the same in every release and every locale. Kinds go as listed, and text by code unit:
 * - `undefined`, `null`, `false`, `true`, then numbers and bigints, with `-0` before `0`, `1` before `1n`, and `NaN`
 *   last.
 * - Strings, symbols by description, functions by name, and dates by time, with invalid ones last.
 * - Value objects, whose `toJSON()` gives a primitive: decimals first, by amount, then by that primitive and class
 *   name.
 * - Arrays, then Sets, then Maps, item by item once each is sorted. One that runs out goes first.
 * - Objects, instances and errors, by the name and then the value of each property, and then by class name.
 * - Any other object, by its tag, then by its items, bytes, source, address, markup or fields, and then by class name.
 *
 * The copy holds dates, value objects, binary data, RegExps, URLs, DOM nodes and functions as they are. What a snapshot
 * would hide is put in a form that shows:
 * - An instance has all its fields, or is what its `toJSON()` gives if that is more, as for a mongoose document. A
 *   field whose text `toJSON()` rewrites has the rewritten value.
 * - Errors, Headers, URLSearchParams and FormData become their fields, with the credentials of the first three masked.
 * - Other collections become native ones. A generator is sorted only if it is the whole value, and an iterable with
 *   fields has its items under `[[Entries]]`. A hole or an ignored item is `undefined`.
 *
 * @example
 * expect(inStableOrder(rows, { ignore: ['id'] })).toMatchSnapshot();
 */
export function inStableOrder<T>(
  value: T,
  options?: Pick<EqualityOptions<NotInferred<T>>, 'ordered' | 'ignore' | 'deep'>,
): T {
  return calledFrom(inStableOrder, () => {
    const rules = readRules(readOptions(options, ['ordered', 'ignore', 'deep']));
    if (rules.root.item().ignored) {
      throw new UsageError(
        'A pattern in "ignore" matches every item and property, so nothing would be left. Name those to leave out.',
      );
    }
    rejectPromise(value);
    rejectFixedIndexes([value], rules);
    const { copy } = new SortedCopier().copy(value, rules.root);
    rejectIdlePatterns([copy], rules);
    return copy as T;
  });
}

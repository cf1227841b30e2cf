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
 * properties. The order is the same in every release and every locale.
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

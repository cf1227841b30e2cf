import { UsageError } from '../shared/errors';
import { describeKind, isIterable, isThenable } from '../shared/kinds';
import { finder } from './finder';
import { namedSource, readName } from './named-source';
import { arrange } from './order';
import { isPaused, state } from './state';

/**
 * A copy of a list in another order. Use it in a fake, or a wrapper, of any source that promises no order.
 *
 * @param name What a failing test's note calls the list.
 * @example
 * const listPods = async () => reordered([web, worker], 'pods'); // [worker, web]
 */
export function reordered<T>(list: readonly T[], name?: string): T[] {
  if (!Array.isArray(list)) {
    const advice = isThenable(list) ? ' Await it first.' : isIterable(list) ? ' Write reordered([...items]).' : '';
    throw new UsageError(`reordered takes an array. Received ${describeKind(list)}.${advice}`);
  }
  const source = readName(name, "reordered(list, 'pods')") ?? 'a list';
  const [{ id }, order] = namedSource('reordered', source);
  const copy = [...list];
  if (!order || isPaused() || copy.length < 2) return copy;
  finder?.moved({ id, source }, ['list']);
  finder?.here()?.(id);
  // Lists with no name share an id, so an earlier test's line would often be wrong.
  state.log?.add({ id, source, moves: ['list'], site: { trace: state.log.traceFor(id, Number.POSITIVE_INFINITY) } });
  return arrange(copy, order, source);
}

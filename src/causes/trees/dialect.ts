import type { Properties } from '../../kinds';
import { isText } from '../entries';
import type { Answer, Reader } from '../reader';
import { type Dialect, leavesOf, treeList } from './leaves';

/** A tree that its own `keys` mark as errors. With no leaves it is a success. */
export function treeFormat(
  name: string,
  claims: (source: Properties) => boolean,
  dialect: Dialect,
  keys?: readonly string[],
): Reader {
  return (source): Answer | undefined => {
    const leaves = claims(source) ? leavesOf(source, dialect) : undefined;
    if (!leaves?.length) return leaves && 'success';
    const { code, message } = source;
    const wrapper = isText(message) ? [{ code, message, raw: source, isUncounted: true }] : [];
    const list = treeList(name, leaves);
    return { ...list, causes: [...list.causes, ...wrapper], covers: keys ?? 'all' };
  };
}

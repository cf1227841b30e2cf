import type { Properties } from '../../../../shared/kinds';
import type { CauseList } from '../../cause';
import type { Answer, Reader, Remainder } from '../reader';
import { type Dialect, leavesOf, treeList } from './leaves';

/** A tree that its own `keys` mark as errors. With no leaves it is a success. */
export function treeFormat(
  name: string,
  claims: (source: Properties) => boolean,
  dialect: Dialect,
  keys?: readonly string[],
  traits?: Pick<CauseList, 'cutsPaths'> & Remainder,
): Reader {
  return (source): Answer | undefined => {
    const leaves = claims(source) ? leavesOf(source, dialect) : undefined;
    if (!leaves?.length) return leaves && 'success';
    return { ...treeList(name, leaves), covers: keys ?? 'all', ...traits };
  };
}

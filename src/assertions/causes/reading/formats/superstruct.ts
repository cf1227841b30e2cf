import { isList, isObject, type Properties } from '../../../../shared/kinds';
import { printPath } from '../../../paths/print-path';
import { holdsAnError, isFlaggedFailure } from '../carriers/result';
import { pathOf } from '../entries';
import type { Peek, Reader } from '../reader';
import { isText } from '../shapes';
import { listFormat } from './list';

const failureList = listFormat({
  name: 'superstruct',
  under: ['failures', 'errors', 'issues', 'details'],
  claims: (failures) =>
    failures.every((one) => isList(one.path) && isList(one.branch) && isText(one.message) && !('failures' in one)),
  read(failures) {
    const causes = failures.map((raw) => ({
      path: pathOf(raw.path) ?? [],
      code: raw.refinement ?? raw.type,
      message: raw.message,
      value: raw.value,
      raw,
    }));
    // The list is flat: what lies at or under a failed union came from its branches.
    const unions = new Set(causes.filter(({ code }) => code === 'union').map(({ path }) => printPath(path)));
    if (unions.size === 0) return causes;
    return causes.map((cause) => {
      const { path, code } = cause;
      const isUnder = path.some((_, depth) => unions.has(printPath(path.slice(0, depth))));
      return { ...cause, isUncounted: isUnder || (code !== 'union' && unions.has(printPath(path))) };
    });
  },
});

/** The error's own `path` and `message` are those of its first failure only, so `failures()` is read. */
export const superstruct: Reader = (source, _, peek) => {
  if (isList(source) && isSuccess(source, peek)) return 'success';
  if (typeof source.failures !== 'function') return failureList(source);
  const list = failureList({ failures: source.failures() });
  return list && { ...list, at: '.failures()' };
};

/**
 * A success is [undefined, value], which JSON turns into [null, value]. Two answers from another validator look the
 * same, so where the second could be a failure, this is not taken for a success.
 */
function isSuccess(pair: readonly unknown[], peek: Peek): boolean {
  const [error, value] = pair;
  if (pair.length !== 2 || error != null || (isObject(value) && (holdsAnError(value) || isFlaggedFailure(value))))
    return false;
  if (!isObject(value) || (error === undefined && !isList(value))) return true;
  const list = peek(value)[0] ?? peek([value] as unknown as Properties)[0];
  return !list?.causes.some(({ path }) => path !== undefined);
}

// Tells a list that the test itself put in order from one whose order came from the code under test.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { accessPathOf, isSameValue } from './access-path';
import { listBehind } from './lists';
import { enclosingTest, originOf } from './origin';
import { type Source, sourcesOf } from './sources';
import { awaited, bare, calleeNameOf, type MethodCall, nodesIn, startOf } from './syntax';
import { variableOf } from './variables';

/** Ours sort, and the results of `Promise.all` come in the order of the test's own inputs. */
const GIVES_FIXED_ORDER = /(?: causesOf| inStableOrder|^globalThis Promise all(?:Settled)?) \(\)$/;

/**
 * Whether the test sorted a list, filled it, wrote it out, or took it from something whose order is fixed. `changes`
 * are the file's calls of `push`, `unshift` and `sort`.
 */
export function hasOwnOrder(list: Source, changes: readonly MethodCall[], source: SourceCode): boolean {
  const sources = sourcesOf(list, source, listBehind);
  const last = sources.filter(({ isLast }) => isLast);
  if (last.length > 0 && last.every(isWrittenOut)) return true;
  return sources.some(({ node, keys }) => {
    if (keys.length > 0) return calleeNameOf(node) === 'inStableOrder';
    return comesInOrder(node, source) || changes.some((change) => arranges(change, node, source));
  });
}

function comesInOrder(list: Node, source: SourceCode): boolean {
  if (awaited(list).type !== 'CallExpression') return accessPathOf(list, source).at(-2)?.key === 'mock';
  const isSorting = (node: Node): boolean =>
    /sort|^orderBy$|^inStableOrder$|^causesOf$/i.test(calleeNameOf(node) ?? '');
  return GIVES_FIXED_ORDER.test(originOf(list, source)) || nodesIn(list, source).some(isSorting);
}

/** A sort counts from there to the end of its test. A push counts anywhere, since it is often in a listener. */
function arranges({ name, object }: MethodCall, list: Node, source: SourceCode): boolean {
  const isSame = isSameValue(object, list, source);
  if (name === 'sort') {
    return isSame && startOf(object) < startOf(list) && enclosingTest(object, source) === enclosingTest(list, source);
  }
  // A variable that is assigned again has several values.
  const [filled, read] = [bare(object), bare(list)].map((one) => one.type === 'Identifier' && variableOf(one, source));
  return isSame || (Boolean(filled) && filled === read);
}

/** Whether it is `[]`, `[a, b]` or `[...earlier, latest]`. A list of only spreads keeps the order of other lists. */
function isWrittenOut({ node, keys }: Source): boolean {
  const list = bare(node);
  if (keys.length > 0 || list.type !== 'ArrayExpression') return false;
  return list.elements.length === 0 || list.elements.some((item) => item?.type !== 'SpreadElement');
}

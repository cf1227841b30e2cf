// Finds the sort that ordered a value, and tells one that only makes two lists comparable from one that is under test.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { isSameValue } from './access-path';
import { copiedBy, isOwnInstance, originalListOf } from './lists';
import { blockOf } from './neighbours';
import { originOf } from './origin';
import {
  bare,
  calleeNameOf,
  isFunction,
  itemsOf,
  type MethodCall,
  methodCallOf,
  nodesIn,
  normalizedTextOf,
  parentOf,
  startOf,
} from './syntax';
import { definitionOf, functionOf, resolved } from './variables';

const NOT_A_FUNCTION = ['Literal', 'TemplateLiteral', 'ObjectExpression', 'ArrayExpression', 'SpreadElement'];
const BUILT_IN_METHODS =
  /^(?:localeCompare|getTime|valueOf|toString|toISOString|to(?:Locale)?(?:Lower|Upper)Case|join|indexOf|at)$/;
const BUILT_IN_GLOBALS = /^globalThis (?:String|Number|BigInt|Date|Math|JSON|parseInt|parseFloat)\b/;

/** `list.sort()` or `list.toSorted(comparator)`. Not `query.sort('name')`, `R.sort(f, list)` or `new Plan().sort()`. */
export function sortCallOf(node: Node, source: SourceCode): MethodCall | undefined {
  const method = methodCallOf(node);
  if ((method?.name !== 'sort' && method?.name !== 'toSorted') || method.args.length > 1) return undefined;
  // Removing the call from `(list.sort)()` would leave a parenthesis open.
  if (startOf(method.call) !== startOf(method.node)) return undefined;
  if (method.args[0] && NOT_A_FUNCTION.includes(resolved(method.args[0], source).type)) return undefined;
  return isOwnInstance(method.object, source) ? undefined : method;
}

/** The sort that gave an expression its order. */
export function sortOf(node: Node, source: SourceCode): MethodCall | undefined {
  const own = sortCallOf(node, source) ?? sortJustBefore(node, source);
  if (own) return own;
  const [method, definition] = [methodCallOf(node), definitionOf(node, source)];
  if (definition) return definition.keys.length === 0 ? sortOf(definition.value, source) : undefined;
  const behind = method?.name === 'map' || method?.name === 'filter' ? method.object : copiedBy(node);
  const sort = behind && sortOf(behind, source);
  // Sorting by rank and then comparing the names checks the ranks.
  return sort?.args[0] && method?.name === 'map' ? undefined : sort;
}

/** A statement `list.sort();` with only other sorts between it and the statement that uses `list`. */
function sortJustBefore(list: Node, source: SourceCode): MethodCall | undefined {
  let user = list;
  while (!user.type.endsWith('Statement') && parentOf(user)) user = parentOf(user)!;
  const block = blockOf(user);
  for (let at = block.indexOf(user) - 1; at >= 0; at--) {
    const statement = block[at]!;
    const sort = statement.type === 'ExpressionStatement' ? sortCallOf(statement.expression, source) : undefined;
    if (sort?.name !== 'sort') return undefined;
    if (isSameValue(sort.object, list, source)) return sort;
  }
  return undefined;
}

/** Whether the assertion is about the order that `sort` gives, so that ignoring it would make the test pointless. */
export function isOrderUnderTest(sort: MethodCall, expected: Node, source: SourceCode): boolean {
  const other = sortOf(expected, source);
  const comparatorOf = ({ args }: MethodCall): string | undefined => args[0] && normalizedTextOf(args[0], source);
  if (other && comparatorOf(other) === comparatorOf(sort)) return false;
  const list = originalListOf(sort.object, source);
  // `expect(list.toSorted()).toEqual(list)` says that the list is sorted.
  if (isSameValue(list, originalListOf(expected, source), source)) return true;
  if (!other && /sort/i.test(calleeNameOf(resolved(expected, source)) ?? '')) return true;
  const [comparator] = sort.args;
  if (!comparator) return false;
  // If the test wrote the list out, only the comparator can be under test.
  if (itemsOf(list)?.length && !isFunction(bare(comparator))) return true;
  return !isPlainComparator(comparator, source);
}

/** Whether a comparator is the test's own: written in this file and calling only built-ins, or a global `byName`. */
function isPlainComparator(comparator: Node, source: SourceCode): boolean {
  const body = functionOf(comparator, source);
  if (!body) return /^globalThis by[A-Z]\w*$/.test(originOf(comparator, source));
  return nodesIn(body, source).every((inner) => {
    if (inner.type !== 'CallExpression') return true;
    return (
      BUILT_IN_GLOBALS.test(originOf(inner.callee, source)) || BUILT_IN_METHODS.test(methodCallOf(inner)?.name ?? '')
    );
  });
}

// Finds the sort that ordered a value, and tells a sort that only makes two lists comparable from one that is under
// test.
import type { SourceCode } from 'eslint';
import type { ExpressionStatement, Node } from 'estree';
import { accessPathOf, pathKeyOf } from './access-path';
import { copiedBy, isOwnInstance, readsFolder } from './lists';
import { blockOf } from './neighbours';
import { originOf } from './origin';
import {
  awaited,
  bare,
  calleeNameOf,
  isFunction,
  isUndefined,
  itemsOf,
  type MethodCall,
  methodCallOf,
  nodesIn,
  normalizedTextOf,
  parentOf,
} from './syntax';
import { definitionOf, functionOf, resolved } from './variables';

export interface Sort extends MethodCall {
  readonly comparator: Node | undefined;
  /** There is at most a copy between the sort and the comparison. */
  readonly isDirect: boolean;
  /** The variables that carry the sorted list to the assertion. */
  readonly variables: readonly Node[];
  /** The sort as a statement of its own. */
  readonly statement?: ExpressionStatement;
}

const NOT_A_FUNCTION = ['Literal', 'TemplateLiteral', 'ObjectExpression', 'ArrayExpression', 'SpreadElement'];
const BUILT_IN_METHODS =
  /^(?:localeCompare|getTime|valueOf|toString|toISOString|to(?:Locale)?(?:Lower|Upper)Case|join|indexOf|at)$/;
const BUILT_IN_GLOBALS = /^globalThis (?:String|Number|BigInt|Date|Math|JSON|parseInt|parseFloat)\b/;

/** `list.sort()` or `list.toSorted(comparator)`. Not `query.sort('name')`, `R.sort(f, list)` or `new Plan().sort()`. */
export function sortCallOf(node: Node, source: SourceCode): Sort | undefined {
  const method = methodCallOf(node);
  if ((method?.name !== 'sort' && method?.name !== 'toSorted') || method.args.length > 1) return undefined;
  const [given] = method.args;
  if (given && NOT_A_FUNCTION.includes(resolved(given, source).type)) return undefined;
  if (isOwnInstance(method.object, source)) return undefined;
  return { ...method, comparator: given && !isUndefined(given) ? given : undefined, isDirect: true, variables: [] };
}

/** The sort that gave an expression its order. */
export function sortOf(expression: Node, source: SourceCode): Sort | undefined {
  const node = bare(expression);
  const own = sortCallOf(node, source);
  if (own) return own;
  const copied = copiedBy(node);
  if (copied) return sortOf(copied, source);
  const method = methodCallOf(node);
  if (method?.name === 'map' || method?.name === 'filter') {
    const sort = sortOf(method.object, source);
    // Sorting by rank and then comparing the names checks the ranks.
    return sort && !(sort.comparator && method.name === 'map') ? { ...sort, isDirect: false } : undefined;
  }
  const definition = definitionOf(node, source);
  const sort = sortJustBefore(node, source) ?? (definition?.keys.length === 0 && sortOf(definition.value, source));
  return sort ? { ...sort, isDirect: false, variables: [...sort.variables, node] } : undefined;
}

/** A statement `list.sort();` with only other sorts between it and the statement that uses `list`. */
function sortJustBefore(list: Node, source: SourceCode): Sort | undefined {
  let user = list;
  while (!user.type.endsWith('Statement') && parentOf(user)) user = parentOf(user)!;
  const block = blockOf(user);
  for (let at = block.indexOf(user) - 1; at >= 0; at--) {
    const statement = block[at]!;
    if (statement.type !== 'ExpressionStatement') return undefined;
    const sort = sortCallOf(statement.expression, source);
    if (sort?.name !== 'sort') return undefined;
    if (pathKeyOf(accessPathOf(sort.object, source)) === pathKeyOf(accessPathOf(list, source)))
      return { ...sort, statement };
  }
  return undefined;
}

/**
 * Whether the assertion is about the order that `sort` gives, so that ignoring the order would make the test pointless.
 */
export function isOrderUnderTest(sort: Sort, expected: Node, source: SourceCode): boolean {
  const other = sortOf(expected, source);
  const { comparator } = sort;
  if (other && !other.comparator && !comparator) return false;
  // `expect(list.toSorted()).toEqual(list)` says that the list is sorted.
  if (
    normalizedTextOf(originalOf(sort.object, source), source) === normalizedTextOf(originalOf(expected, source), source)
  )
    return true;
  if (!other && /sort/i.test(calleeNameOf(resolved(expected, source)) ?? '')) return true;
  if (!comparator) return false;
  if (other?.comparator && normalizedTextOf(other.comparator, source) === normalizedTextOf(comparator, source))
    return false;

  const list = originalOf(sort.object, source);
  if (!isFunction(bare(comparator)) && isLiteralInput(list, source)) return true;
  return !isPlainComparator(comparator, source) && !listsNames(list);
}

/** The list that an expression only copies or reorders. */
function originalOf(expression: Node, source: SourceCode): Node {
  const method = methodCallOf(expression);
  const isReordering = method && /^(?:sort|toSorted|reverse|toReversed)$/.test(method.name);
  const inner = isReordering ? method.object : copiedBy(expression);
  if (inner) return originalOf(inner, source);
  const value = resolved(expression, source);
  const isDerived = value !== bare(expression) && (copiedBy(value) || sortCallOf(value, source));
  return isDerived ? originalOf(value, source) : bare(expression);
}

/** Whether the list is a literal in the test, so that only the comparator can be under test. */
function isLiteralInput(list: Node, source: SourceCode): boolean {
  const items = itemsOf(resolved(list, source)) ?? [];
  return items.length > 0 && items.every((item) => bare(item).type !== 'MemberExpression');
}

/** Whether it lists keys or file names. Their order is arbitrary, so they are not the input of a comparator's test. */
function listsNames(list: Node): boolean {
  return calleeNameOf(list) === 'keys' || readsFolder(awaited(list));
}

/** Whether a comparator is the test's own: written in this file and calling only built-ins, or a global `byName`. */
function isPlainComparator(comparator: Node, source: SourceCode): boolean {
  const body = functionOf(comparator, source);
  if (!body) return /^globalThis by[A-Z]\w*$/.test(originOf(comparator, source)?.join(' ') ?? '');
  return nodesIn(body, source).every((inner) => {
    if (inner.type !== 'CallExpression') return true;
    const isGlobal = BUILT_IN_GLOBALS.test(originOf(inner.callee, source)?.join(' ') ?? '');
    return isGlobal || BUILT_IN_METHODS.test(methodCallOf(inner)?.name ?? '');
  });
}

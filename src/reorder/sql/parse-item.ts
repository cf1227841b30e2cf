import { asPath, giveUp, isName, isParenthesised, type Nodes, pathAt, syntaxOf, unwrap } from './nodes';
import type { Item } from './query';

/** In `NOT a`, `a` is no alias. */
const PREFIXES = new Set(['not', 'binary', 'interval', 'distinct', 'case']);
const POSTFIXES = new Set(['isnull', 'notnull']);

/** How many nodes the first term takes: a column, a call, a literal or a bracket, with any FILTER, OVER or cast. */
function lengthOfTerm(nodes: Nodes): number {
  if (PREFIXES.has(syntaxOf(nodes[0])) || nodes[0]?.kind === 'symbol') return 0;
  let at = Math.max(1, pathAt(nodes, 0).length * 2 - 1);
  if (isName(nodes[0]) && isParenthesised(nodes[at])) at++;
  while (['filter', 'over', '::'].includes(syntaxOf(nodes[at]))) at += 2;
  return nodes[at]?.value === '[' ? at + 1 : at;
}

/**
 * An alias with no AS is recognised only after a single term. Any other stays in the expression, which is then unnamed.
 */
function splitAlias(nodes: Nodes): [Nodes, string | undefined] {
  const last = nodes.at(-1) ?? giveUp();
  if (syntaxOf(nodes.at(-2)) === 'as') return [nodes.slice(0, -2), isName(last) ? last.value : undefined];
  const isAlias = nodes.length > 1 && isName(last) && !POSTFIXES.has(syntaxOf(last));
  return isAlias && lengthOfTerm(nodes) === nodes.length - 1 ? [nodes.slice(0, -1), last.value] : [nodes, undefined];
}

/** Reads one entry of a select list. */
export function parseItem(nodes: Nodes): Item {
  const [written, alias] = splitAlias(nodes);
  const expression = unwrap(written);
  const path = asPath(expression);
  if (syntaxOf(expression.at(-1)) !== '*')
    return { expression, name: alias ?? path?.at(-1), column: path, star: undefined };
  // `(value).*` gives any number of columns, from no table.
  if (!path && expression.length > 1) giveUp();
  return { expression, name: undefined, column: undefined, star: { table: path?.at(-2) } };
}

// Decides whether a query may be asked for more rows than it wants. That must lock nothing, do nothing and fail nowhere
// that the query as written would not.
import { type Call, callAt, callsIn, isWellKnown, setOf } from './functions';
import { hasWord, isSubquery, type Node, type Nodes, split, syntaxOf } from './nodes';
import { onlySelectOf } from './query';
import type { Statement } from './statement';

const NEVER_FAILS = setOf(`
  avg bool_and bool_or char_length coalesce concat concat_ws count greatest ifnull json_agg json_array json_arrayagg
  json_build_array json_build_object json_group_array json_object jsonb_agg jsonb_build_array jsonb_build_object least
  length lower max min now nullif row_to_json sum to_json to_jsonb trim upper`);
/** Those of comparisons and of `||`. Arithmetic can overflow or divide by zero. */
const SAFE_SYMBOL = /^[,.=<>!|]$/;
const TEXT_TYPE = /^(?:text|char|varchar)$/;
/** A bracket after one of these makes no call. */
const CLAUSE_WORD = /^(?:select|join|straight_join|using|lateral|having|union|intersect|except|materialized)$/;

const isConstant = (node: Node | undefined): boolean => ['string', 'number', 'parameter'].includes(node?.kind ?? '');

function hasEffects(nodes: Nodes): boolean {
  return nodes.some((node, at) => {
    if (node.kind === 'group') return hasEffects(node.nodes);
    const word = syntaxOf(node);
    if (/^(?:for (?:update|share|no|key)|lock in)$/.test(`${word} ${syntaxOf(nodes[at + 1])}`)) return true;
    const call = CLAUSE_WORD.test(word) ? undefined : callAt(nodes, at);
    return call !== undefined && !isWellKnown(call.name);
  });
}

function isSafeCall({ name, args, clauses }: Call, statement: Statement): boolean {
  const isSafeCast =
    name === 'cast' && ((args.length === 3 && isConstant(args[0])) || TEXT_TYPE.test(syntaxOf(args.at(-1))));
  // The key of a JSON object must not be NULL.
  if (name.endsWith('_object') && split(args, ',').some(([key], at) => at % 2 === 0 && !isConstant(key))) return false;
  const isStar = args.length === 1 && syntaxOf(args[0]) === '*';
  return (isSafeCast || NEVER_FAILS.has(name)) && (isStar || isSafe(args, statement)) && isSafe(clauses, statement);
}

/** A subquery that stands for a value fails if it gives two rows, though not in SQLite. */
function isSafeSubquery(node: Node, before: string, statement: Statement): boolean {
  if (statement.dialect === 'sqlite' || before === 'exists' || before === 'in') return true;
  const query = statement.subqueryAt(node);
  const select = query && onlySelectOf(query);
  return (
    select?.groupBy.length === 0 &&
    select.items.some(({ expression }) => callsIn(expression).some(({ kind }) => kind === 'aggregate'))
  );
}

/** Whether an expression has a value for every row. */
function isSafe(nodes: Nodes, statement: Statement): boolean {
  for (let at = 0; at < nodes.length; at++) {
    const [node, before] = [nodes[at]!, syntaxOf(nodes[at - 1])];
    const call = callAt(nodes, at);
    if (call) {
      if (!isSafeCall(call, statement)) return false;
      at = call.end - 1;
    } else if (node.kind === 'group') {
      if (!(isSubquery(node) ? isSafeSubquery(node, before, statement) : isSafe(node.nodes, statement))) return false;
    } else if (node.value === '::') {
      const isToText = TEXT_TYPE.test(syntaxOf(nodes[at + 1])) && nodes[at + 2]?.value !== '[';
      if (!isToText && !isConstant(nodes[at - 1])) return false;
    } else if (node.kind === 'symbol' && !SAFE_SYMBOL.test(node.value) && before !== '.') return false;
  }
  return !['zone', 'regexp', 'rlike', 'similar', 'div', 'mod'].some((word) => hasWord(nodes, word));
}

export function mayWiden(statement: Statement, nodes: Nodes): boolean {
  const isSafeList = statement.selects.every(({ items }) =>
    items.every(({ star, expression }) => star || isSafe(expression, statement)),
  );
  return isSafeList && statement.query.tail.every(({ kind }) => kind !== 'group') && !hasEffects(nodes);
}

// The functions that the reader knows. Any other may aggregate rows or, in PostgreSQL, return several.
import { isName, isParenthesised, isSubquery, type Nodes, pathAt, split, syntaxOf } from './nodes';

export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const LIST_AGGREGATES = setOf('json_agg jsonb_agg array_agg json_group_array jsonb_group_array json_arrayagg');

const OTHER_AGGREGATES = setOf(`
  any_value avg bit_and bit_or bit_xor bool_and bool_or corr count every group_concat json_agg_strict
  json_group_object json_object_agg json_objectagg jsonb_agg_strict jsonb_group_object jsonb_object_agg max min mode
  percentile_cont percentile_disc range_agg std stddev stddev_pop stddev_samp string_agg sum total var_pop var_samp
  variance xmlagg`);

/** Window functions whose values tell the order in which the rows were read, even among rows that tie. */
export const POSITION_FUNCTIONS = setOf('row_number ntile lag lead first_value last_value nth_value');

export const SCALAR_FUNCTIONS = setOf(`
  abs acos age array_append array_cat array_length array_lower array_position array_positions array_prepend
  array_remove array_replace array_to_json array_to_string array_upper ascii asin atan atan2 bit_length btrim
  cardinality cast cbrt ceil ceiling char char_length character_length chr clock_timestamp coalesce concat concat_ws
  convert convert_from convert_to cos cume_dist current_setting current_timestamp date date_add date_bin date_format
  date_part date_sub date_trunc datediff datetime decode degrees dense_rank div encode exp extract floor format
  from_unixtime gen_random_uuid greatest grouping hex host if ifnull iif initcap instr json json_array
  json_array_length json_build_array json_build_object json_extract json_extract_path json_extract_path_text
  json_length json_object json_quote json_strip_nulls json_type json_typeof json_unquote json_value jsonb
  jsonb_array jsonb_array_length jsonb_build_array jsonb_build_object jsonb_extract jsonb_extract_path
  jsonb_extract_path_text jsonb_insert jsonb_object jsonb_path_exists jsonb_path_query_array jsonb_path_query_first
  jsonb_pretty jsonb_set jsonb_strip_nulls jsonb_typeof julianday least left length ln log log10 lower lpad ltrim
  make_date make_interval make_timestamp md5 mod now nullif num_nonnulls num_nulls octet_length overlay percent_rank
  pi plainto_tsquery position pow power printf quote quote_ident quote_literal radians random rank regexp_match
  regexp_replace regexp_split_to_array repeat replace reverse right round row_to_json rpad rtrim sha256 sign
  similarity sin split_part sqrt starts_with strftime string_to_array strpos substr substring tan time timestampdiff
  timezone to_char to_date to_hex to_json to_jsonb to_number to_timestamp to_tsquery to_tsvector translate trim
  trunc ts_headline ts_rank ts_rank_cd typeof unaccent unix_timestamp unixepoch upper websearch_to_tsquery
  width_bucket`);

export function isWellKnown(name: string): boolean {
  return [SCALAR_FUNCTIONS, LIST_AGGREGATES, OTHER_AGGREGATES, POSITION_FUNCTIONS].some((names) => names.has(name));
}

/** Words in an expression that name no column and no function, though a bracket may follow them. */
export const EXPRESSION_WORDS = setOf(`
  all and any array as asc between by case collate desc distinct else end escape exists false filter from group
  ilike in is like not null on or order over partition row some then to true values varying when where within zone`);

export interface Call {
  /** With its schema, unless that is PostgreSQL's own. */
  readonly name: string;
  readonly kind: 'scalar' | 'aggregate' | 'window' | 'unknown';
  readonly args: Nodes;
  /** The FILTER, WITHIN GROUP and OVER that follow. */
  readonly clauses: Nodes;
  /** The index of the node after it. */
  readonly end: number;
}

function kindOfCall(name: string, args: Nodes, clauses: Nodes): Call['kind'] {
  if (clauses.some((node) => syntaxOf(node) === 'over')) return 'window';
  if (clauses.length > 0) return 'aggregate';
  // In SQLite, `max(a, b)` is the larger of two values.
  if ((name === 'min' || name === 'max') && split(args, ',').length > 1) return 'scalar';
  if (LIST_AGGREGATES.has(name) || OTHER_AGGREGATES.has(name)) return 'aggregate';
  return SCALAR_FUNCTIONS.has(name) ? 'scalar' : 'unknown';
}

/** The call that starts at a node, if one does. A type such as `::numeric(8, 2)` is none. */
export function callAt(nodes: Nodes, start: number): Call | undefined {
  if (EXPRESSION_WORDS.has(syntaxOf(nodes[start])) || ['::', 'as', '.'].includes(syntaxOf(nodes[start - 1])))
    return undefined;
  const path = pathAt(nodes, start);
  const group = nodes[start + path.length * 2 - 1];
  if (path.length === 0 || !isParenthesised(group)) return undefined;

  const first = start + path.length * 2;
  let end = first;
  if (syntaxOf(nodes[end]) === 'within' && isParenthesised(nodes[end + 2])) end += 3;
  if (syntaxOf(nodes[end]) === 'filter' && isParenthesised(nodes[end + 1])) end += 2;
  if (['ignore', 'respect'].includes(syntaxOf(nodes[end])) && syntaxOf(nodes[end + 1]) === 'nulls') end += 2;
  if (syntaxOf(nodes[end]) === 'over' && (isName(nodes[end + 1]) || isParenthesised(nodes[end + 1]))) end += 2;
  const name = (path[0] === 'pg_catalog' ? path.slice(1) : path).join('.');
  const args = ['select', 'with'].includes(syntaxOf(group.nodes[0])) ? [group] : group.nodes;
  const clauses = nodes.slice(first, end);
  return { name, kind: kindOfCall(name, args, clauses), args, clauses, end };
}

/** The calls that a SELECT makes on its own rows: not those in a subquery, nor in the arguments of an aggregate. */
export function callsIn(nodes: Nodes, found: Call[] = []): Call[] {
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at]!;
    const call = callAt(nodes, at);
    if (call) {
      found.push(call);
      if (call.kind !== 'aggregate') callsIn(call.args, found);
      at = call.end - 1;
    } else if (node.kind === 'group' && !isSubquery(node)) {
      callsIn(node.nodes, found);
    }
  }
  return found;
}

const LIST_AGGREGATE = new RegExp([...LIST_AGGREGATES].join('|'), 'i');

/** A quick test that is true for every text that gathers a list, and for a few others. */
export function mayGatherLists(text: string): boolean {
  return LIST_AGGREGATE.test(text);
}

// The expressions that carry a list without computing anything from it.
import { type Call, callAt } from './functions';
import { type Nodes, split, syntaxOf, unwrap } from './nodes';
import type { Dialect } from './scan';

/** `value` is the same list, perhaps in another type. `fields` are the parts of a JSON object or array. */
export type Form = { readonly value: Nodes } | { readonly fields: readonly (readonly [string | number, Nodes])[] };

const CONVERSIONS = new Set(['json', 'jsonb', 'to_json', 'to_jsonb', 'array_to_json', 'row_to_json']);
const WHOLE_TYPES = new Set(['json', 'jsonb', 'text', 'char']);
const ARRAY_BUILDER = /^jsonb?_(?:build_)?array$/;
const OBJECT_BUILDER = /^jsonb?_(?:build_)?object$/;

/** The call that is the whole of an expression. */
export function asCall(nodes: Nodes): Call | undefined {
  const call = callAt(nodes, 0);
  return call?.end === nodes.length ? call : undefined;
}

/** What `x::json` or `cast(x as json)` converts, unless the type could cut the value short. */
function operandOfCast(nodes: Nodes, dialect: Dialect): Nodes | undefined {
  const call = asCall(nodes);
  const [parts, separator] = call?.name === 'cast' ? [call.args, 'as'] : [nodes, '::'];
  const at = parts.findLastIndex((node) => syntaxOf(node) === separator);
  const [type, brackets, ...rest] = parts.slice(at + 1);
  if (at < 1 || rest.length > 0) return undefined;
  // PostgreSQL's `char` has one character.
  const isWhole = WHOLE_TYPES.has(syntaxOf(type)) && !(dialect === 'postgres' && syntaxOf(type) === 'char');
  return (brackets ? brackets.kind === 'group' && brackets.value === '[' : isWhole) ? parts.slice(0, at) : undefined;
}

function isEmpty(written: Nodes, dialect: Dialect): boolean {
  const nodes = unwrap(written);
  const [first, second] = nodes;
  // A row of casts is not followed further than anyone writes it.
  if (nodes.length > 8) return false;
  if (nodes.length === 1)
    return syntaxOf(first) === 'null' || (first!.kind === 'string' && /^'(?:\[]|{})'$/.test(first!.value));
  if (nodes.length === 2 && syntaxOf(first) === 'array') return second!.kind === 'group' && second!.nodes.length === 0;
  const call = asCall(nodes);
  if (call && ARRAY_BUILDER.test(call.name)) return call.args.length === 0;
  const operand = call && CONVERSIONS.has(call.name) ? call.args : operandOfCast(nodes, dialect);
  return operand !== undefined && isEmpty(operand, dialect);
}

function fieldsOfObject(args: readonly Nodes[]): Form | undefined {
  const fields: [string, Nodes][] = [];
  for (let at = 0; at < args.length; at += 2) {
    const [key, extra] = args[at]!;
    const value = args[at + 1];
    if (key?.kind !== 'string' || extra || !value || !/^'[^'\\]*'$/.test(key.value)) return undefined;
    fields.push([key.value.slice(1, -1), value]);
  }
  return { fields };
}

export function formOf(nodes: Nodes, dialect: Dialect): Form | undefined {
  const operand = operandOfCast(nodes, dialect);
  if (operand) return { value: operand };
  const call = asCall(nodes);
  if (call?.kind !== 'scalar') return undefined;
  const { name } = call;
  const args = split(call.args, ',');
  if (CONVERSIONS.has(name)) return args.length === 1 ? { value: args[0]! } : undefined;
  if (name === 'coalesce' || name === 'ifnull') {
    return args.length === 2 && isEmpty(args[1]!, dialect) ? { value: args[0]! } : undefined;
  }
  // PostgreSQL's own `json_array` drops nulls, which shifts the positions, and its `json_object` takes other arguments.
  if (name.includes('_build_') !== (dialect === 'postgres')) return undefined;
  if (ARRAY_BUILDER.test(name)) return { fields: args.map((arg, index) => [index, arg]) };
  return OBJECT_BUILDER.test(name) ? fieldsOfObject(args) : undefined;
}

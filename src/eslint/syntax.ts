// Reads an expression by what it does at run time, however it is written.
import type { SourceCode } from 'eslint';
import type { CallExpression, Function as FunctionNode, MemberExpression, Node } from 'estree';

const WRAPPERS = [
  'ChainExpression',
  'TSNonNullExpression',
  'TSAsExpression',
  'TSSatisfiesExpression',
  'TSTypeAssertion',
];

/** The expression inside any `!`, `as`, `satisfies`, `<T>` and optional chain. */
export function bare(node: Node): Node {
  return WRAPPERS.includes(node.type) ? bare((node as { expression: Node }).expression) : node;
}

export function awaited(node: Node): Node {
  const inner = bare(node);
  return inner.type === 'AwaitExpression' ? awaited(inner.argument) : inner;
}

export function parentOf(node: Node): Node | undefined {
  return (node as { parent?: Node | null }).parent ?? undefined;
}

export function startOf(node: Node): number {
  return node.range![0];
}

export function isFunction(node: Node): node is Node & FunctionNode {
  return ['ArrowFunctionExpression', 'FunctionExpression', 'FunctionDeclaration'].includes(node.type);
}

/** The value of a primitive that is written out, such as `'a'`, `-1` or `null`. `undefined` for anything else. */
export function primitiveOf(expression: Node | undefined): unknown {
  const node = expression && bare(expression);
  if (node?.type === 'Literal') return 'regex' in node && node.regex ? undefined : node.value;
  if (node?.type === 'TemplateLiteral') return node.expressions.length === 0 ? node.quasis[0]!.value.cooked : undefined;
  const amount = node?.type === 'UnaryExpression' && node.operator === '-' && primitiveOf(node.argument);
  return typeof amount === 'number' ? -amount : undefined;
}

/** Whether an expression visibly gives a primitive, although its value may be unknown: `` `row ${id}` ``. */
export function isPrimitive(node: Node): boolean {
  return primitiveOf(node) !== undefined || bare(node).type === 'TemplateLiteral';
}

/** `undefined`, or `void 0`. */
export function isUndefined(expression: Node): boolean {
  const node = bare(expression);
  if (node.type === 'UnaryExpression') return node.operator === 'void';
  return node.type === 'Identifier' && node.name === 'undefined';
}

export function stringOf(node: Node | undefined): string | undefined {
  const value = primitiveOf(node);
  return typeof value === 'string' ? value : undefined;
}

/** The name in `.a`, `['a']`, `[0]` or `{ a: … }`, if it is constant. */
export function keyOf(key: Node, computed: boolean): string | undefined {
  if (!computed && key.type === 'Identifier') return key.name;
  const primitive = primitiveOf(key);
  return primitive === undefined ? undefined : String(primitive);
}

export interface Member {
  readonly node: MemberExpression;
  readonly object: Node;
  readonly name: string;
}

export function memberOf(expression: Node): Member | undefined {
  const node = bare(expression);
  if (node.type !== 'MemberExpression') return undefined;
  const name = keyOf(node.property, node.computed);
  return name === undefined ? undefined : { node, object: node.object, name };
}

export interface MethodCall extends Member {
  readonly call: CallExpression;
  readonly args: readonly Node[];
}

export function methodCallOf(expression: Node): MethodCall | undefined {
  const call = bare(expression);
  if (call.type !== 'CallExpression') return undefined;
  const member = memberOf(call.callee);
  return member && { ...member, call, args: call.arguments };
}

/** The last name of `a` or `b.a`. */
export function nameOf(expression: Node): string | undefined {
  const node = bare(expression);
  return node.type === 'Identifier' ? node.name : memberOf(node)?.name;
}

/** The last name of the function that an expression calls, awaited or not. */
export function calleeNameOf(expression: Node): string | undefined {
  const node = awaited(expression);
  return node.type === 'CallExpression' ? nameOf(node.callee) : undefined;
}

/** The items of an array literal, if it has no spread and no hole. */
export function itemsOf(expression: Node): Node[] | undefined {
  const node = bare(expression);
  if (node.type !== 'ArrayExpression') return undefined;
  return node.elements.every((item) => item !== null && item.type !== 'SpreadElement') ? node.elements : undefined;
}

/** The properties of an object literal, if all are plain values under fixed names. */
export function propertiesOf(expression: Node): Map<string, Node> | undefined {
  const node = bare(expression);
  if (node.type !== 'ObjectExpression') return undefined;
  const properties = new Map<string, Node>();
  for (const property of node.properties) {
    if (property.type !== 'Property' || property.kind !== 'init' || property.method) return undefined;
    const key = keyOf(property.key, property.computed);
    if (key === undefined || key === '__proto__') return undefined;
    properties.set(key, property.value);
  }
  return properties;
}

/** The expressions and statements directly inside a node. A name after a dot or before a colon is not one. */
export function childrenOf(node: Node, source: SourceCode): Node[] {
  const fields = node as unknown as Record<string, Node | (Node | null)[] | null | undefined>;
  return (source.visitorKeys[node.type] ?? [])
    .filter((key) => fields.computed || (key !== 'property' && key !== 'key'))
    .flatMap((key) => fields[key] ?? [])
    .filter((child) => child !== null);
}

/** A node and everything in it. */
export function nodesIn(node: Node, source: SourceCode): Node[] {
  return [node, ...childrenOf(node, source).flatMap((child) => nodesIn(child, source))];
}

/**
 * Normalised source text: the same for two pieces of code that differ only in layout, comments, quotes, `!` and `?.`.
 */
export function normalizedTextOf(expression: Node, source: SourceCode): string {
  const tokens = source.getTokens(bare(expression));
  const words = tokens.flatMap(({ type, value }, at) => {
    const next = tokens[at + 1]?.value ?? ')';
    if (type === 'String') return `"${value.slice(1, -1)}"`;
    if (value === '?.') return next === '[' || next === '(' ? [] : '.';
    if (value === '!' && ['.', '?.', ')', ',', ']'].includes(next)) return [];
    return value === ',' && [')', ']', '}'].includes(next) ? [] : value;
  });
  return words.join(' ');
}

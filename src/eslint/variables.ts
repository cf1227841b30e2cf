import type { Scope, SourceCode } from 'eslint';
import type { Function as FunctionNode, Identifier, Node } from 'estree';
import { bare, childrenOf, isFunction, keyOf, parentOf } from './syntax';

/** The variable that a name refers to, or would refer to if it stood at `place`. */
export function variableOf(name: Identifier, source: SourceCode, place: Node = name): Scope.Variable | undefined {
  for (let scope: Scope.Scope | null = source.getScope(place); scope; scope = scope.upper) {
    const variable = scope.set.get(name.name);
    if (variable) return variable;
  }
  return undefined;
}

/** Every use of the variable that `name` refers to, declared or not. */
export function referencesTo(name: Identifier, source: SourceCode): Scope.Reference[] {
  const undeclared = source.scopeManager.globalScope?.through ?? [];
  return variableOf(name, source)?.references ?? undeclared.filter(({ identifier }) => identifier.name === name.name);
}

/** A name's path in a destructuring pattern: `b` in `{ a: [, b] }` is at `['a', '1']`. */
export function pathInPattern(name: Node): { pattern: Node; keys: string[] } | undefined {
  const parent = parentOf(name)!;
  if (parent.type === 'RestElement' || parent.type === 'AssignmentPattern') return undefined;
  if (parent.type !== 'Property' && parent.type !== 'ArrayPattern') return { pattern: name, keys: [] };
  const isItem = parent.type === 'ArrayPattern';
  const key = isItem ? String(parent.elements.indexOf(name as Identifier)) : keyOf(parent.key, parent.computed);
  const outer = pathInPattern(isItem ? parent : parentOf(parent)!);
  return outer && key !== undefined ? { pattern: outer.pattern, keys: [...outer.keys, key] } : undefined;
}

export interface Definition {
  readonly value: Node;
  /** The path from `value` to the variable, if it was destructured. */
  readonly keys: readonly string[];
}

/**
 * What a variable was declared with, if it is never assigned again. The declaration must end before the use, so
 * following one definition after another always comes to an end.
 */
export function definitionOf(expression: Node, source: SourceCode): Definition | undefined {
  const name = bare(expression);
  const variable = name.type === 'Identifier' ? variableOf(name, source) : undefined;
  const [declared, again] = variable?.defs ?? [];
  if (declared?.type !== 'Variable' || again || !declared.node.init) return undefined;
  if (declared.node.range![1] > name.range![0]) return undefined;
  if (variable!.references.some((reference) => reference.isWrite() && !reference.init)) return undefined;
  const place = pathInPattern(declared.name);
  return place && { value: declared.node.init, keys: place.keys };
}

/** The expression itself or, for a constant, the one that it was declared with. */
export function resolved(expression: Node, source: SourceCode): Node {
  const definition = definitionOf(expression, source);
  return definition?.keys.length === 0 ? resolved(definition.value, source) : bare(expression);
}

/** The function that an expression is or names, if it is written in this file. */
export function functionOf(expression: Node, source: SourceCode): FunctionNode | undefined {
  const node = resolved(expression, source);
  const declared = node.type === 'Identifier' ? variableOf(node, source)?.defs[0] : undefined;
  const value: Node = declared?.type === 'FunctionName' ? declared.node : node;
  // An overload's signature has no body.
  return isFunction(value) ? value : undefined;
}

/** The expressions that a function returns, if it is written in this file and is no generator. */
export function resultsOf(expression: Node, source: SourceCode): Node[] {
  const returnsIn = (node: Node): Node[] => {
    if (node.type === 'ReturnStatement') return node.argument ? [node.argument] : [];
    return isFunction(node) ? [] : childrenOf(node, source).flatMap(returnsIn);
  };
  const called = functionOf(expression, source);
  if (!called || called.generator) return [];
  return called.body.type === 'BlockStatement' ? returnsIn(called.body) : [called.body];
}

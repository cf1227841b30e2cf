// Finds where a name comes from, to tell a runner's `expect` from any other function of that name.
import type { SourceCode } from 'eslint';
import type { Identifier, Node } from 'estree';
import { exportsExpect } from './settings';
import { awaited, bare, isFunction, keyOf, memberOf, parentOf, stringOf } from './syntax';
import { definitionOf, pathInPattern, variableOf } from './variables';

const EXPECTS = [
  'globalThis expect',
  'vitest expect',
  '@jest/globals expect',
  'expect expect',
  'expect default',
  'expect',
];
const TEST = /^\S+ [fx]?(?:it|test)\b/;

/**
 * A module, then the names and calls that lead from it: `vitest test extend () each`. Globals are in `globalThis`.
 * Empty if the file does not show it.
 */
export function originOf(expression: Node, source: SourceCode): string {
  const node = awaited(expression);
  if (node.type === 'Identifier') return originOfName(node, source);
  if (node.type === 'ImportExpression') return moduleNamed(node.source, source);
  if (node.type === 'TaggedTemplateExpression') return extend(originOf(node.tag, source), '()');
  if (node.type === 'CallExpression') {
    const isRequire = node.callee.type === 'Identifier' && node.callee.name === 'require';
    return isRequire ? moduleNamed(node.arguments[0], source) : extend(originOf(node.callee, source), '()');
  }
  const member = memberOf(node);
  if (!member) return '';
  if (bare(member.object).type === 'MetaProperty') return member.name === 'vitest' ? 'vitest' : '';
  return extend(originOf(member.object, source), member.name);
}

function originOfName(name: Identifier, source: SourceCode): string {
  const declared = variableOf(name, source)?.defs[0];
  if (!declared || (declared.parent as { declare?: boolean } | null)?.declare) {
    return name.name === 'globalThis' || name.name === 'global' ? 'globalThis' : `globalThis ${name.name}`;
  }
  if (declared.type === 'ImportBinding') {
    const { node, parent } = declared;
    const module = moduleNamed(parent.source, source);
    if (node.type === 'ImportSpecifier') return extend(module, keyOf(node.imported, false)!);
    // A default export is identified by the name that the file gives it.
    return node.type === 'ImportDefaultSpecifier' && name.name === 'expect' ? extend(module, 'expect') : module;
  }
  if (declared.type === 'Parameter') {
    const destructured = pathInPattern(declared.name);
    return destructured && isTestContext(destructured.pattern, source) ? extend('vitest', ...destructured.keys) : '';
  }
  const definition = definitionOf(name, source);
  return definition ? extend(originOf(definition.value, source), ...definition.keys) : '';
}

/** A module listed in `expectFrom` is treated as Vitest. */
function moduleNamed(name: Node | undefined, source: SourceCode): string {
  const text = stringOf(name) ?? '';
  return exportsExpect(text, source) ? 'vitest' : text;
}

function extend(origin: string, ...names: readonly string[]): string {
  return origin && [origin, ...names].join(' ');
}

/** Whether this is Vitest's or Jest's `expect`. */
export function isExpect(node: Node, source: SourceCode): boolean {
  return EXPECTS.includes(originOf(node, source));
}

/** Vitest passes each test a context with its own `expect`. `test.for` passes it second, and `test.each` not at all. */
function isTestContext(parameter: Node, source: SourceCode): boolean {
  const body = parentOf(parameter)!;
  const test = testOf(body, source)?.split(' ');
  if (!test || !isFunction(body) || test.includes('each') || !['vitest', 'globalThis'].includes(test[0]!)) return false;
  return body.params[test.includes('for') ? 1 : 0] === parameter;
}

/** For a test's function, the origin of the call that declares the test. */
function testOf(body: Node, source: SourceCode): string | undefined {
  const call = parentOf(body);
  const origin = call?.type === 'CallExpression' ? originOf(call.callee, source) : '';
  return TEST.test(origin) ? origin : undefined;
}

/** The function of the test that a node is in. Outside any test, the nearest function, or else the file. */
export function enclosingTest(node: Node, source: SourceCode): Node {
  const functions = (source.getAncestors(node) as Node[]).filter(isFunction).reverse();
  return functions.find((body) => testOf(body, source)) ?? functions[0] ?? (source.ast as Node);
}

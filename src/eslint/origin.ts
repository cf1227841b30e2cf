// Finds where a name comes from, to tell a runner's `expect` from any other function of that name.
import type { SourceCode } from 'eslint';
import type { Identifier, Node } from 'estree';
import { exportsExpect } from './settings';
import { awaited, bare, isFunction, keyOf, memberOf, parentOf, stringOf } from './syntax';
import { definitionOf, pathInPattern, variableOf } from './variables';

/** A module, then the names that lead from it: `['vitest', 'expect', 'soft']`. Globals are in `globalThis`. */
type Origin = readonly string[];

const EXPECTS = [
  'globalThis expect',
  'vitest expect',
  '@jest/globals expect',
  'expect expect',
  'expect default',
  'expect',
];
const TEST_NAME = /^[fx]?(?:it|test)$/;

export function originOf(expression: Node, source: SourceCode): Origin | undefined {
  const node = awaited(expression);
  if (node.type === 'Identifier') return originOfName(node, source);
  if (node.type === 'ImportExpression') return moduleNamed(node.source, source);
  if (node.type === 'CallExpression') {
    return node.callee.type === 'Identifier' && node.callee.name === 'require'
      ? moduleNamed(node.arguments[0], source)
      : undefined;
  }
  const member = memberOf(node);
  if (!member) return undefined;
  if (bare(member.object).type === 'MetaProperty') return member.name === 'vitest' ? ['vitest'] : undefined;
  return extend(originOf(member.object, source), [member.name]);
}

function originOfName(name: Identifier, source: SourceCode): Origin | undefined {
  const declared = variableOf(name, source)?.defs[0];
  if (!declared || (declared.parent as { declare?: boolean } | null)?.declare) {
    return name.name === 'globalThis' || name.name === 'global' ? ['globalThis'] : ['globalThis', name.name];
  }
  if (declared.type === 'ImportBinding') {
    const { node, parent } = declared;
    const module = moduleNamed(parent.source, source);
    if (node.type === 'ImportSpecifier') return extend(module, [keyOf(node.imported, false)!]);
    // A default export is identified by the name that the file gives it.
    return node.type === 'ImportDefaultSpecifier' && name.name === 'expect' ? extend(module, ['expect']) : module;
  }
  if (declared.type === 'Parameter') {
    const destructured = pathInPattern(declared.name);
    return destructured && isTestContext(destructured.pattern, source) ? ['vitest', ...destructured.keys] : undefined;
  }
  const definition = definitionOf(name, source);
  return definition && extend(originOf(definition.value, source), definition.keys);
}

/** A module listed in `expectFrom` is treated as Vitest. */
function moduleNamed(name: Node | undefined, source: SourceCode): Origin | undefined {
  const text = stringOf(name);
  if (text === undefined) return undefined;
  return [exportsExpect(text, source) ? 'vitest' : text];
}

function extend(origin: Origin | undefined, names: readonly string[]): Origin | undefined {
  return origin && [...origin, ...names];
}

/**
 * Whether this is Vitest's or Jest's `expect`. One from another module counts only if the settings list that module.
 */
export function isExpect(node: Node, source: SourceCode): boolean {
  return EXPECTS.includes(originOf(node, source)?.join(' ') ?? '');
}

/** Vitest passes each test a context with its own `expect`. `test.for` passes it second, and `test.each` not at all. */
function isTestContext(parameter: Node, source: SourceCode): boolean {
  const body = parentOf(parameter)!;
  const test = testOf(body, source);
  if (!test || !isFunction(body) || test.includes('each') || !['vitest', 'globalThis'].includes(test[0]!)) return false;
  return body.params[test.includes('for') ? 1 : 0] === parameter;
}

/** For a test's function, the origin of the call that declares the test: `['vitest', 'it', 'each']`. */
function testOf(body: Node, source: SourceCode): Origin | undefined {
  const call = parentOf(body);
  if (!isFunction(body) || call?.type !== 'CallExpression' || call.callee === body) return undefined;
  const origin = originOfChain(call.callee, source);
  return origin && TEST_NAME.test(origin[1] ?? '') ? origin : undefined;
}

/** Like `originOf`, but skips the calls in `test.extend({…}).each([…])`. */
function originOfChain(expression: Node, source: SourceCode): Origin | undefined {
  const node = bare(expression);
  if (node.type === 'TaggedTemplateExpression') return originOfChain(node.tag, source);
  if (node.type === 'CallExpression') return originOf(node, source) ?? originOfChain(node.callee, source);
  const [member, definition] = [memberOf(node), definitionOf(node, source)];
  if (member) return originOf(node, source) ?? extend(originOfChain(member.object, source), [member.name]);
  return definition ? extend(originOfChain(definition.value, source), definition.keys) : originOf(node, source);
}

/** The function of the test that a node is in. Outside any test, the nearest function, or else the file. */
export function enclosingTest(node: Node, source: SourceCode): Node {
  const functions = (source.getAncestors(node) as Node[]).filter(isFunction).reverse();
  return functions.find((body) => testOf(body, source)) ?? functions[0] ?? (source.ast as Node);
}

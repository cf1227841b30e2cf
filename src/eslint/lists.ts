// What the code alone shows about a list.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import type { Assertion } from './assertion';
import { originOf } from './origin';
import {
  awaited,
  bare,
  calleeNameOf,
  isFunction,
  isPrimitive,
  itemsOf,
  type MethodCall,
  methodCallOf,
  nameOf,
  primitiveOf,
  propertiesOf,
} from './syntax';
import { functionOf, placeInPattern, referencesTo, resolved, variableOf } from './variables';

const ARRAY_MAKERS =
  /^globalThis (?:Object (?:keys|values|entries|getOwnPropertyNames)|Reflect ownKeys|Array (?:from|of))$/;
const ARRAY_METHODS = /^(?:map|filter|flat|flatMap|slice|concat|split|toSorted|toReversed|toSpliced)$/;
const FOLDER_READERS = /^readdir(?:Sync)?$/;
const OTHER_LISTS =
  /^(?:Readonly)?(?:Set|Map)$|Iterator$|^Iterable$|Generator$|^(?:Big)?(?:Int|Uint|Float)\d+\w*Array$|^Buffer$/;

/** The expression whose value the matcher gets, seen through `expect.poll(() => …)` and `promise.then(() => …)`. */
export function comparedValueOf({ received, via }: Assertion): Node {
  const call = via === 'resolves' ? methodCallOf(received) : undefined;
  if (isPromiseResolve(call)) return call!.args[0] ?? received;
  const producer = via === 'poll' ? received : call?.name === 'then' && call.args.length === 1 && call.args[0];
  const node = producer && bare(producer);
  if (!node || !isFunction(node)) return received;
  if (node.body.type !== 'BlockStatement') return node.body;
  const [only] = node.body.body;
  return (only?.type === 'ReturnStatement' && only.argument) || received;
}

function isPromiseResolve(method: MethodCall | undefined): boolean {
  return method?.name === 'resolve' && nameOf(method.object) === 'Promise';
}

/** Whether an expression makes an array that nothing else holds. A function of the project may return one that it keeps. */
export function isNewArray(expression: Node, source: SourceCode): boolean {
  const node = awaited(expression);
  if (node.type === 'ArrayExpression') return true;
  if (node.type === 'ConditionalExpression')
    return isNewArray(node.consequent, source) && isNewArray(node.alternate, source);
  if (node.type === 'LogicalExpression') return isNewArray(node.left, source) && isNewArray(node.right, source);
  if (node.type !== 'CallExpression') return false;
  if (ARRAY_MAKERS.test(originOf(node.callee, source)?.join(' ') ?? '') || readsFolder(node)) return true;
  const method = methodCallOf(node);
  if (method?.name === 'reverse') return isNewArray(method.object, source);
  return method !== undefined && ARRAY_METHODS.test(method.name);
}

export function readsFolder(node: Node): boolean {
  return FOLDER_READERS.test(calleeNameOf(node) ?? '');
}

/** The list that `[...list]`, `Array.from(list)`, `list.slice()` or `list.concat()` copies. */
export function copiedBy(expression: Node): Node | undefined {
  const node = bare(expression);
  if (node.type === 'ArrayExpression') {
    return node.elements.length === 1 && node.elements[0]?.type === 'SpreadElement'
      ? node.elements[0].argument
      : undefined;
  }
  const method = methodCallOf(node);
  if (method?.name === 'from' && nameOf(method.object) === 'Array' && method.args.length === 1) return method.args[0];
  return (method?.name === 'slice' || method?.name === 'concat') && method.args.length === 0
    ? method.object
    : undefined;
}

/** Whether the code shows a Set, an iterator or the like, which our matchers take for a list and `toEqual` does not. */
export function isOtherIterable(expression: Node, source: SourceCode, seen = new Set<Node>()): boolean {
  if (seen.has(expression)) return false;
  seen.add(expression);
  if (OTHER_LISTS.test(statedTypeOf(expression, source) ?? '')) return true;
  const node = awaited(expression);
  if (node.type === 'NewExpression') return nameOf(node.callee) !== 'Array';
  if (node.type === 'Identifier' && node.name === 'arguments') return true;
  if (node.type === 'CallExpression' && functionOf(node.callee, source)?.generator) return true;
  const method = methodCallOf(node);
  if (method && /^(?:keys|values|entries)$/.test(method.name)) return method.args.length === 0;
  if (method && (/^(?:matchAll|querySelectorAll)$/.test(method.name) || OTHER_LISTS.test(nameOf(method.object) ?? '')))
    return true;
  return sourcesOf(node, source).some((one) => isOtherIterable(one, source, seen));
}

/** The expressions in this file from which a value may get its kind. */
function sourcesOf(node: Node, source: SourceCode): Node[] {
  switch (node.type) {
    case 'ConditionalExpression':
      return [node.consequent, node.alternate];
    case 'LogicalExpression':
      return [node.left, node.right];
    case 'Identifier':
      return referencesTo(node, source).flatMap(({ identifier, writeExpr }) =>
        writeExpr && placeInPattern(identifier as Node)?.keys.length === 0 ? (writeExpr as Node) : [],
      );
    case 'MemberExpression': {
      const value = propertiesOf(resolved(node.object, source))?.get(nameOf(node) ?? '');
      return value ? [value] : [];
    }
    case 'CallExpression': {
      const method = methodCallOf(node);
      if (isPromiseResolve(method)) return method!.args.slice(0, 1);
      if (method) return ARRAY_METHODS.test(method.name) && method.name !== 'split' ? [method.object] : [];
      const body = functionOf(node.callee, source)?.body;
      if (body?.type !== 'BlockStatement') return body ? [body] : [];
      return body.body.flatMap((statement) => (statement.type === 'ReturnStatement' && statement.argument) || []);
    }
    default:
      return [];
  }
}

interface Typed {
  readonly typeAnnotation?: Typed;
  readonly typeName?: Node;
}

/** The name of the type in `value as Set<string>`, or in the declaration `value: Set<string>`. */
function statedTypeOf(node: Node, source: SourceCode): string | undefined {
  const name = bare(node);
  const declared = name.type === 'Identifier' ? variableOf(name, source)?.identifiers[0] : undefined;
  const type = (node as Typed).typeAnnotation ?? (declared as Typed | undefined)?.typeAnnotation?.typeAnnotation;
  return type?.typeName && nameOf(type.typeName);
}

/** The values of an array literal, if all are primitives that are written out. */
export function primitivesOf(list: Node): unknown[] | undefined {
  const primitives = itemsOf(list)?.map(primitiveOf);
  return primitives?.every((one) => one !== undefined) ? primitives.map(({ value }) => value) : undefined;
}

/** The runners keep the order of arrays inside an item. `deep: false` says so, unless no item can hold one. */
export function depthOptionsFor(list: Node): string[] {
  return itemsOf(list)?.every(isPrimitive) ? [] : ['deep: false'];
}

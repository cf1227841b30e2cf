// What can be known about a list from the source alone.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import type { Assertion } from './assertion';
import { originOf } from './origin';
import { valuesOf } from './sources';
import {
  awaited,
  bare,
  calleeNameOf,
  isFunction,
  isPrimitive,
  isPromiseResolve,
  itemsOf,
  methodCallOf,
  nameOf,
  primitiveOf,
} from './syntax';
import { functionOf, variableOf } from './variables';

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

/**
 * Whether an expression creates an array that nothing else refers to. A user's function may return one that it keeps.
 */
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

/** The list whose order `list.map(…)`, `list.filter(…)` or a copy keeps. */
export function listBehind(expression: Node): Node | undefined {
  const method = methodCallOf(expression);
  return method && /^(?:map|flatMap|filter|slice)$/.test(method.name) ? method.object : copiedBy(expression);
}

/** Whether it is visibly a Set, an iterator or similar, which our matchers treat as a list and `toEqual` does not. */
export function isOtherIterable(expression: Node, source: SourceCode): boolean {
  // A typed array's `slice` or `map` gives another typed array.
  const ofSameKind = (node: Node): Node | undefined => {
    const method = methodCallOf(node);
    return method && ARRAY_METHODS.test(method.name) && method.name !== 'split' ? method.object : undefined;
  };
  return valuesOf(expression, source, ofSameKind).some((value) => makesOtherIterable(value, source));
}

function makesOtherIterable(expression: Node, source: SourceCode): boolean {
  const type = statedTypeOf(expression, source);
  if (type && OTHER_LISTS.test(nameOf(type) ?? '')) return true;
  const node = awaited(expression);
  if (node.type === 'NewExpression') return nameOf(node.callee) !== 'Array';
  if (node.type === 'Identifier') return node.name === 'arguments';
  if (node.type === 'CallExpression' && functionOf(node.callee, source)?.generator) return true;
  const method = methodCallOf(node);
  if (!method) return false;
  if (/^(?:keys|values|entries)$/.test(method.name)) return method.args.length === 0;
  return /^(?:matchAll|querySelectorAll)$/.test(method.name) || OTHER_LISTS.test(nameOf(method.object) ?? '');
}

/** Whether it is visibly an instance of a user's class, whose `sort` method could do anything. */
export function isOwnInstance(expression: Node, source: SourceCode): boolean {
  const isOwnClass = (name: Node): boolean => {
    const [from, global = ''] = originOf(name, source) ?? [];
    return from !== 'globalThis' || (global !== 'Array' && !OTHER_LISTS.test(global));
  };
  return valuesOf(expression, source).some((value) => {
    const [node, type] = [awaited(value), statedTypeOf(value, source)];
    if (node.type === 'NewExpression') return isOwnClass(node.callee);
    return type?.type === 'Identifier' && variableOf(type, source)?.defs[0]?.type === 'ClassName';
  });
}

interface Typed {
  readonly typeAnnotation?: Typed;
  readonly typeName?: Node;
}

/** The name of the type in `value as Set<string>`, or in the declaration `value: Set<string>`. */
function statedTypeOf(node: Node, source: SourceCode): Node | undefined {
  const name = bare(node);
  const declared = name.type === 'Identifier' ? variableOf(name, source)?.identifiers[0] : undefined;
  const type = (node as Typed).typeAnnotation ?? (declared as Typed | undefined)?.typeAnnotation?.typeAnnotation;
  return type?.typeName;
}

/** The values of an array literal, if all are primitives that are written out. */
export function primitivesOf(list: Node): unknown[] | undefined {
  const primitives = itemsOf(list)?.map(primitiveOf);
  return primitives?.every((one) => one !== undefined) ? primitives.map(({ value }) => value) : undefined;
}

/**
 * The runners keep the order of arrays inside an item, so this gives `deep: false` unless every item is a primitive.
 */
export function depthOptionsFor(list: Node): string[] {
  return itemsOf(list)?.every(isPrimitive) ? [] : ['deep: false'];
}

const OPTIONS_OF: Readonly<Record<string, string[]>> = {
  toEqual: [],
  toStrictEqual: ['strict: true'],
  toMatchObject: ['partial: true'],
};

/** The options with which `toEqualUnordered` compares the items of `list` as one of the runner's matchers did. */
export function optionsLike(matcher: string, list: Node): string[] {
  return [...depthOptionsFor(list), ...OPTIONS_OF[matcher]!];
}

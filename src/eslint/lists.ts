// What can be known about a list from the source alone.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { originOf } from './origin';
import { valuesOf } from './sources';
import { awaited, bare, calleeNameOf, isPrimitive, itemsOf, methodCallOf, nameOf } from './syntax';
import { functionOf, resolved, variableOf } from './variables';

const ARRAY_MAKERS =
  /^globalThis (?:Object (?:keys|values|entries|getOwnPropertyNames)|Reflect ownKeys|Array (?:from|of))$/;
const ARRAY_METHODS = /^(?:map|filter|flat|flatMap|slice|concat|split|toSorted|toReversed|toSpliced)$/;
const SELECTIONS = /^(?:filter|slice|sort|toSorted|reverse|toReversed|toArray)$/;
const OTHER_LISTS =
  /^(?:Readonly)?(?:Set|Map)$|Iterator$|^Iterable$|Generator$|^(?:Big)?(?:Int|Uint|Float)\d+\w*Array$|^Buffer$/;

/** Whether an expression creates an array that nothing else refers to. A user's function may return one that it keeps. */
export function isNewArray(expression: Node, source: SourceCode): boolean {
  const node = awaited(expression);
  if (node.type !== 'CallExpression') return node.type === 'ArrayExpression';
  const readsFolder = /^readdir(?:Sync)?$/.test(calleeNameOf(node) ?? '');
  return (
    readsFolder ||
    ARRAY_MAKERS.test(originOf(node.callee, source)) ||
    ARRAY_METHODS.test(methodCallOf(node)?.name ?? '')
  );
}

/** The list that `[...list]`, `Array.from(list)` or `list.slice()` copies. */
export function copiedBy(expression: Node): Node | undefined {
  const node = bare(expression);
  const [only, second] = node.type === 'ArrayExpression' ? node.elements : [];
  if (only?.type === 'SpreadElement' && second === undefined) return only.argument;
  const method = methodCallOf(node);
  if (method?.name === 'from' && nameOf(method.object) === 'Array' && method.args.length === 1) return method.args[0];
  return method?.name === 'slice' && method.args.length === 0 ? method.object : undefined;
}

/** The list that an expression only copies, filters or reorders. */
export function originalListOf(expression: Node, source: SourceCode): Node {
  const node = resolved(expression, source);
  const method = methodCallOf(node);
  const whole = method && SELECTIONS.test(method.name) ? method.object : copiedBy(node);
  return whole ? originalListOf(whole, source) : node;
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

/** Whether it is visibly an instance of another class than Array, whose `sort` method could do anything. */
export function isOwnInstance(expression: Node, source: SourceCode): boolean {
  return valuesOf(expression, source).some((value) => {
    const [node, type] = [awaited(value), statedTypeOf(value, source)];
    if (node.type === 'NewExpression') return nameOf(node.callee) !== 'Array';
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

/** The options with which our matchers compare the items of `list` as one of the runner's matchers did. */
export function optionsLike(matcher: string, list: Node): string[] {
  // The runners keep the order of the arrays inside an item.
  const depth = itemsOf(list)?.every(isPrimitive) ? [] : ['deep: false'];
  if (matcher === 'toEqual') return depth;
  return [...depth, matcher === 'toStrictEqual' ? 'strict: true' : 'partial: true'];
}

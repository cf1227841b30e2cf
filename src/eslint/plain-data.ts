// Finds the expected items that orderless certainly compares as the runners do. Inside `arrayContaining`, Jest treats
// any two Sets as equal, and errors with the same message too, and neither runner sees private state. We tell all those
// apart.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { asymmetricCallOf } from './assertion';
import { originOf } from './origin';
import { bare, isPrimitive, isUndefined, itemsOf, methodCallOf, primitiveOf, propertiesOf } from './syntax';
import { definitionOf, referencesTo, resolved } from './variables';

const PRIMITIVE_MAKERS = /^globalThis (?:String|Number|Boolean|BigInt|JSON stringify)$/;
const TEXT_METHODS = /^(?:toString|toISOString|toFixed|to(?:Lower|Upper)Case)$/;
const MATCHERS_OF_PRIMITIVES = /^(?:any|anything|stringContaining|stringMatching|closeTo)$/;

/** Whether an item is a primitive, or a matcher that compares only primitives. */
export function comparesPrimitives(item: Node, source: SourceCode): boolean {
  if (givesPrimitive(resolved(item, source), source)) return true;
  const call = asymmetricCallOf(item, source);
  if (call?.name !== 'objectContaining') return MATCHERS_OF_PRIMITIVES.test(call?.name ?? '');
  const properties = call.args[0] && propertiesOf(call.args[0]);
  return properties !== undefined && [...properties.values()].every((value) => comparesPrimitives(value, source));
}

/** Whether the file shows that an item holds nothing but primitives, dates, arrays, records and matchers of those. */
export function isPlainData(item: Node, source: SourceCode): boolean {
  const node = bare(item);
  if (comparesPrimitives(node, source) || isUndefined(node) || isValidDate(node, source)) return true;
  if (node.type === 'Identifier') {
    // Any other use of the constant may add something to it.
    const definition = definitionOf(node, source);
    const isUsedOnce = referencesTo(node, source).filter((use) => use.isRead()).length === 1;
    return definition?.keys.length === 0 && isUsedOnce && isPlainData(definition.value, source);
  }
  const call = asymmetricCallOf(node, source);
  if (call) return /^(?:object|array)Containing$/.test(call.name) && call.args.every((one) => isPlainData(one, source));
  const properties = propertiesOf(node);
  const parts = properties ? [...properties.values()] : itemsOf(node);
  // To the runners, `{}` also equals an instance that has only private fields.
  if (!parts || (properties && parts.every((part) => isUndefined(resolved(part, source))))) return false;
  return parts.every((part) => isPlainData(part, source));
}

function givesPrimitive(node: Node, source: SourceCode): boolean {
  if (isPrimitive(node) || node.type === 'BinaryExpression') return true;
  if (node.type === 'UnaryExpression') return !isUndefined(node);
  if (node.type !== 'CallExpression') return false;
  const origin = originOf(node.callee, source)?.join(' ') ?? '';
  return PRIMITIVE_MAKERS.test(origin) || TEXT_METHODS.test(methodCallOf(node)?.name ?? '');
}

/** The runners differ on whether two invalid dates are equal. */
function isValidDate(node: Node, source: SourceCode): boolean {
  if (node.type !== 'NewExpression' || originOf(node.callee, source)?.join(' ') !== 'globalThis Date') return false;
  return node.arguments.every((argument) => !Number.isNaN(Number(new Date(primitiveOf(argument)?.value as string))));
}

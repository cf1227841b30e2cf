// Follows a value back through the file: through variables, properties, branches and the file's own functions.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { awaited, memberOf, methodCallOf, nameOf, parentOf, propertiesOf } from './syntax';
import { pathInPattern, referencesTo, resultsOf } from './variables';

/** An expression that a value may come from. */
export interface Source {
  readonly node: Node;
  /** The path from `node` to the value. It is empty if `node` gives the value itself. */
  readonly keys: readonly string[];
}

interface FoundSource extends Source {
  /** It cannot be traced any further in this file. */
  readonly isLast: boolean;
}

/** Every source of a value, `start` included. `through` names more to follow, such as the list behind a `filter`. */
export function sourcesOf(
  start: Source,
  source: SourceCode,
  through: (node: Node) => Node | undefined = () => undefined,
): FoundSource[] {
  const seen = new Set<Node>();
  const visit = ({ node, keys }: Source): FoundSource[] => {
    if (seen.has(node)) return [];
    seen.add(node);
    const further = keys.length === 0 && through(awaited(node));
    const next = further ? [{ node: further, keys }] : stepBack(awaited(node), keys, source);
    return [{ node, keys, isLast: next.length === 0 }, ...next.flatMap(visit)];
  };
  return visit(start);
}

/** The expressions that may give the value of `node` itself, and not an object that contains it. */
export function valuesOf(node: Node, source: SourceCode, through?: (node: Node) => Node | undefined): Node[] {
  return sourcesOf({ node, keys: [] }, source, through).flatMap((one) => (one.keys.length === 0 ? one.node : []));
}

function stepBack(node: Node, keys: readonly string[], source: SourceCode): Source[] {
  const each = (...nodes: readonly Node[]): Source[] => nodes.map((one) => ({ node: one, keys }));
  switch (node.type) {
    case 'ConditionalExpression':
      return each(node.consequent, node.alternate);
    case 'LogicalExpression':
      return each(node.left, node.right);
    case 'Identifier':
      return referencesTo(node, source).flatMap(({ identifier, writeExpr }) => {
        const destructured = writeExpr && pathInPattern(identifier as Node);
        if (!destructured) return [];
        // In `for (const row of rows)`, what is written is an item of `rows`.
        const item = /^For(?:Of|In)/.test(parentOf(writeExpr as Node)!.type) ? ['0'] : [];
        return { node: writeExpr as Node, keys: [...item, ...destructured.keys, ...keys] };
      });
    case 'MemberExpression': {
      const member = memberOf(node);
      return member ? [{ node: member.object, keys: [member.name, ...keys] }] : [];
    }
    case 'ObjectExpression': {
      const value = keys.length > 0 && propertiesOf(node)?.get(keys[0]!);
      return value ? [{ node: value, keys: keys.slice(1) }] : [];
    }
    case 'CallExpression': {
      const method = methodCallOf(node);
      const isPromise = method?.name === 'resolve' && nameOf(method.object) === 'Promise';
      return each(...(isPromise ? method.args.slice(0, 1) : resultsOf(node.callee, source)));
    }
    default:
      return [];
  }
}

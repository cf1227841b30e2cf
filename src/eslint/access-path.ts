// Resolves expressions to access paths, so that `result.error!.issues[0]`, `issues.at(0)` and a constant `first` can be
// recognised as the same value.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import type { Source } from './sources';
import { bare, itemsOf, keyOf, memberOf, methodCallOf, normalizedTextOf, startOf } from './syntax';
import { definitionOf, referencesTo, resolved, variableOf } from './variables';

/** One value along a path. As a `Source`, it is the expression that gives it, or that it was destructured from. */
export interface Step extends Source {
  /** A property or an index. For the first step, a text that stands for the value where the path starts. */
  readonly key: string;
  /** What the test calls the value here: its property, and any constants that hold it. */
  readonly names: readonly string[];
  /** For the first step, the expression that made the value. */
  readonly maker?: Node;
}

export type AccessPath = readonly Step[];

export function accessPathOf(expression: Node, source: SourceCode): AccessPath {
  const node = bare(expression);
  const here = { node, keys: [] };
  const access = accessOf(node, source);
  if (access) return [...accessPathOf(access.object, source), { ...here, key: access.key, names: [access.key] }];
  if (node.type === 'LogicalExpression' && node.operator !== '&&' && itemsOf(node.right)?.length === 0) {
    return accessPathOf(node.left, source);
  }
  if (node.type !== 'Identifier') return [{ ...here, key: normalizedTextOf(node, source), names: [], maker: node }];

  const definition = definitionOf(node, source);
  if (!definition) {
    // Each assignment gives the variable a new value, and so starts new paths.
    const writes = referencesTo(node, source).filter(
      (use) => use.isWrite() && startOf(use.identifier as Node) < startOf(node),
    );
    const declared = variableOf(node, source)?.identifiers[0];
    return [{ ...here, key: `${node.name}@${declared && startOf(declared)}#${writes.length}`, names: [node.name] }];
  }
  const path = [...accessPathOf(definition.value, source)];
  // Two calls with the same text give two different values.
  if (path[0]!.maker) path[0] = { ...path[0]!, key: `@${startOf(path[0]!.maker)}` };
  for (const key of definition.keys) {
    const owner = path.at(-1)!;
    path.push({ node: owner.node, keys: [...owner.keys, key], key, names: [key] });
  }
  const last = path.pop()!;
  return [...path, { ...last, ...here, names: [...last.names, node.name] }];
}

/** The object and the key of `a.b`, `a[0]` or `a.at(0)`. */
export function accessOf(node: Node, source: SourceCode): { object: Node; key: string } | undefined {
  const [member, call] = [memberOf(node), methodCallOf(node)];
  if (member) return { object: member.object, key: member.name };
  const key = call?.name === 'at' && call.args[0] ? keyOf(resolved(call.args[0], source), true) : undefined;
  return key === undefined ? undefined : { object: call!.object, key };
}

/**
 * Code for a step's value, to be written at `use`. `undefined` if it has no code of its own, or if repeating that
 * would run it again or might give another value.
 */
export function codeAt({ node, keys }: Step, use: Node, source: SourceCode): string | undefined {
  const isThere = startOf(node) >= startOf(use) || isSameAt(node, use, source);
  return isThere && keys.length === 0 ? source.getText(node) : undefined;
}

/** Whether an expression only reads properties, from variables that still have their values at `use`. */
function isSameAt(expression: Node, use: Node, source: SourceCode): boolean {
  const node = bare(expression);
  const access = accessOf(node, source);
  if (access) return isSameAt(access.object, use, source);
  if (node.type !== 'Identifier') return node.type === 'ThisExpression';
  const isAssignedSince = referencesTo(node, source).some((other) => {
    const at = startOf(other.identifier as Node);
    return other.isWrite() && startOf(node) < at && at < startOf(use);
  });
  return !isAssignedSince && variableOf(node, source) === variableOf(node, source, use);
}

/** A text that is the same for two paths to the same value. */
export function pathKeyOf(path: AccessPath): string {
  return JSON.stringify(path.map(({ key }) => key));
}

export function isSameValue(one: Node, other: Node, source: SourceCode): boolean {
  return pathKeyOf(accessPathOf(one, source)) === pathKeyOf(accessPathOf(other, source));
}

export function indexOf(step: Step | undefined): number | undefined {
  return step && !step.maker && /^-?\d+$/.test(step.key) ? Number(step.key) : undefined;
}

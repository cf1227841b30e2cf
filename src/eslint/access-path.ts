// Tells that `result.error!.issues[0]`, `issues.at(0)` and `first` are one place, given the constants before them.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { isIdentifierName } from './edits';
import { bare, itemsOf, keyOf, memberOf, methodCallOf, spellingOf, startOf } from './syntax';
import { definitionOf, referencesTo, resolved, variableOf } from './variables';

export interface Step {
  /** A property or an index. For the first step, a text that stands for the value where the path starts. */
  readonly key: string;
  /** What the test calls the value here: its property, and any constants that hold it. */
  readonly names: readonly string[];
  /** An expression for the value here. */
  readonly code: string;
  /** For the first step, the expression that made the value. */
  readonly maker?: Node;
}

export type AccessPath = readonly Step[];

export function accessPathOf(expression: Node, source: SourceCode): AccessPath {
  const node = bare(expression);
  const code = source.getText(node);
  const access = accessOf(node, source);
  if (access) return [...accessPathOf(access.object, source), { key: access.key, names: [access.key], code }];
  if (node.type === 'LogicalExpression' && node.operator !== '&&' && itemsOf(node.right)?.length === 0) {
    return accessPathOf(node.left, source);
  }
  if (node.type !== 'Identifier') return [{ key: spellingOf(node, source), names: [], code, maker: node }];

  const definition = definitionOf(node, source);
  if (!definition) {
    // Each assignment gives the variable a new value, and so starts new paths.
    const writes = referencesTo(node, source).filter(
      (use) => use.isWrite() && startOf(use.identifier as Node) < startOf(node),
    );
    const declared = variableOf(node, source)?.identifiers[0];
    return [{ key: `${code}@${declared && startOf(declared)}#${writes.length}`, names: [code], code }];
  }
  const path = [...accessPathOf(definition.value, source)];
  // Two calls that are spelt alike give two values.
  if (path[0]!.maker) path[0] = { ...path[0]!, key: `@${startOf(path[0]!.maker)}` };
  for (const key of definition.keys) path.push({ key, names: [key], code: codeOfProperty(path.at(-1)!, key) });
  const last = path.pop()!;
  return [...path, { ...last, names: [...last.names, code], code }];
}

/** The object and the key of `a.b`, `a[0]` or `a.at(0)`. */
export function accessOf(node: Node, source: SourceCode): { object: Node; key: string } | undefined {
  const [member, call] = [memberOf(node), methodCallOf(node)];
  if (member) return { object: member.object, key: member.name };
  const key = call?.name === 'at' && call.args[0] ? keyOf(resolved(call.args[0], source), true) : undefined;
  return key === undefined ? undefined : { object: call!.object, key };
}

function codeOfProperty({ code, maker }: Step, key: string): string {
  return `${maker ? `(${code})` : code}${isIdentifierName(key) ? `.${key}` : `[${JSON.stringify(key)}]`}`;
}

/** The same for two paths to one place. */
export function placeOf(path: AccessPath): string {
  return JSON.stringify(path.map(({ key }) => key));
}

export function indexOf(step: Step | undefined): number | undefined {
  return step && !step.maker && /^-?\d+$/.test(step.key) ? Number(step.key) : undefined;
}

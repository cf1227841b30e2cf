// Tokens nested by their brackets, and the small patterns that the readers look for in them.
import type { Token } from './tokens';

export interface Group {
  readonly kind: 'group';
  readonly value: '(' | '[';
  readonly nodes: Nodes;
}

export type Node = Token | Group;
export type Nodes = readonly Node[];

/** What `giveUp` throws. It never leaves this folder. */
export const NOT_UNDERSTOOD = Symbol('not understood');

/** Stops reading the statement, which is then left alone. */
export function giveUp(): never {
  throw NOT_UNDERSTOOD;
}

/** Bounds recursion, and the work of readers that look through a group once for each group around it. */
export const DEEPEST = 120;

export function nest(tokens: readonly Token[]): Nodes {
  const open: Node[][] = [[]];
  for (const token of tokens) {
    const { text } = token;
    if (text === '(' || text === '[') {
      const nodes: Node[] = [];
      open.at(-1)!.push({ kind: 'group', value: text, nodes });
      if (open.push(nodes) > DEEPEST) giveUp();
    } else if (text === ')' || text === ']') {
      open.pop();
      if (open.at(-1)?.at(-1)?.value !== (text === ')' ? '(' : '[')) giveUp();
    } else {
      open.at(-1)!.push(token);
    }
  }
  return open.length === 1 ? open[0]! : giveUp();
}

/** The keyword or symbol that a node is, or else `''`. */
export function syntaxOf(node: Node | undefined): string {
  return node?.kind === 'word' || node?.kind === 'symbol' ? node.value : '';
}

export function isName(node: Node | undefined): node is Token {
  return node?.kind === 'word' || node?.kind === 'name';
}

export function isParenthesised(node: Node | undefined): node is Group {
  return node?.kind === 'group' && node.value === '(';
}

export function hasWord(nodes: Nodes, word: string): boolean {
  return nodes.some((node) => syntaxOf(node) === word);
}

export function split(nodes: Nodes, separator: string): Nodes[] {
  const parts: Node[][] = nodes.length > 0 ? [[]] : [];
  for (const node of nodes) {
    if (syntaxOf(node) === separator) parts.push([]);
    else parts.at(-1)!.push(node);
  }
  return parts;
}

export function isSubquery(node: Node | undefined): boolean {
  if (!isParenthesised(node)) return false;
  const [first, second] = node.nodes;
  if (['select', 'with'].includes(syntaxOf(first))) return true;
  return (
    (!second || ['union', 'intersect', 'except', 'order', 'limit'].includes(syntaxOf(second))) && isSubquery(first)
  );
}

/** `((a))` gives `a`. A subquery keeps its brackets. */
export function unwrap(nodes: Nodes): Nodes {
  const [first] = nodes;
  return nodes.length === 1 && isParenthesised(first) && !isSubquery(first) ? unwrap(first.nodes) : nodes;
}

/** The parts of the dotted name at `start`, which takes `2 * parts.length - 1` nodes. The last part may be `*`. */
export function pathAt(nodes: Nodes, start: number): string[] {
  if (!isName(nodes[start])) return [];
  const parts = [nodes[start].value];
  for (let at = start + 1; syntaxOf(nodes[at]) === '.'; at += 2) {
    const next = nodes[at + 1];
    if (!isName(next) && syntaxOf(next) !== '*') break;
    parts.push(next!.value);
  }
  return parts;
}

/** The parts of an expression that is only a dotted name. */
export function asPath(nodes: Nodes): string[] | undefined {
  const parts = pathAt(nodes, 0);
  return parts.length * 2 - 1 === nodes.length ? parts : undefined;
}

/** The number in `ORDER BY 2`, counted from 0. */
export function asPosition([first, second]: Nodes): number | undefined {
  return first?.kind === 'number' && !second && /^[1-9]\d*$/.test(first.value) ? Number(first.value) - 1 : undefined;
}

/** Every token, those in brackets too. */
export function tokensIn(nodes: Nodes, found: Token[] = []): Token[] {
  for (const node of nodes) {
    if (node.kind === 'group') tokensIn(node.nodes, found);
    else found.push(node);
  }
  return found;
}

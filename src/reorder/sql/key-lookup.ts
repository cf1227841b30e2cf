import { asPath, type Nodes, split, syntaxOf, unwrap } from './nodes';
import type { Select } from './query';

function operandsOf(nodes: Nodes, operator: 'and' | 'or'): Nodes[] {
  const parts = split(unwrap(nodes), operator);
  return parts.length > 1 ? parts.flatMap((part) => operandsOf(part, operator)) : parts;
}

/** The columns that a condition sets equal to something, if it does nothing else but test for NULL. */
function columnsOf(condition: Nodes): string | undefined {
  const columns: string[] = [];
  for (const part of operandsOf(condition, 'and')) {
    const at = part.findIndex((node) => ['=', 'is'].includes(syntaxOf(node)));
    const column = at > 0 && asPath(part.slice(0, at))?.at(-1);
    if (!column) return undefined;
    if (syntaxOf(part[at]) === '=') columns.push(column);
  }
  return columns.sort().join();
}

function listsKeys(condition: Nodes): boolean {
  const alternatives = operandsOf(condition, 'or');
  if (alternatives.length > 1) {
    const [first, ...others] = alternatives.map(columnsOf);
    return Boolean(first) && others.every((columns) => columns === first);
  }
  const conjuncts = operandsOf(condition, 'and');
  return conjuncts.length > 1 && conjuncts.some(listsKeys);
}

/**
 * Whether it reads one table by `id = 1 OR id = 2`, or `(a = 1 AND b = 2) OR (a = 3 AND b = 4)`. Where a database has
 * no RETURNING, TypeORM reads rows so after it inserts them, and merges them into its entities by position.
 */
export function isKeyLookup({ from, where }: Select): boolean {
  return from.sources.length === 1 && listsKeys(where);
}

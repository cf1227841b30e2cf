// Finds the columns of a result that hold the keys of its ORDER BY.
import { callAt } from './functions';
import {
  asPath,
  asPosition,
  type Group,
  isName,
  isSubquery,
  type Nodes,
  pathAt,
  syntaxOf,
  tokensIn,
  unwrap,
} from './nodes';
import { type Item, onlySelectOf, type Select } from './query';
import type { Statement } from './statement';

/** How to find a column in a result: by `name` if a column has it, and otherwise by `position`. */
export interface ColumnFinder {
  readonly name?: string | undefined;
  /** From 0. After a `*`, whose width is unknown, it is negative and counts from the end. */
  readonly position?: number | undefined;
}

/** Each key is compared with each item, so more than this would not be linear. */
const MOST_KEYS = 32;

/** Gives the position of each column, where the stars around it allow that. */
export function positionsOf(isStar: readonly boolean[]): (number | undefined)[] {
  const [first, last] = [isStar.indexOf(true), isStar.lastIndexOf(true)];
  return isStar.map((_, at) => (first < 0 || at < first ? at : at > last ? at - isStar.length : undefined));
}

function withoutDirection(term: Nodes): Nodes {
  let end = term.length;
  if (syntaxOf(term[end - 2]) === 'nulls') end -= 2;
  if (['asc', 'desc'].includes(syntaxOf(term[end - 1]))) end--;
  return unwrap(term.slice(0, end));
}

/** With a COLLATE, a name or a number is part of an expression, and need not mean a column of the result. */
export const isBareTerm = (term: Nodes): boolean => syntaxOf(withoutDirection(term).at(-2)) !== 'collate';

/** `lower(a)` or `(a || b)`, but not `a < b`, where a COLLATE that follows would change the value. */
function isOneTerm(nodes: Nodes): boolean {
  return nodes.length === 1 || asPath(nodes) !== undefined || callAt(nodes, 0)?.end === nodes.length;
}

/** A term of an ORDER BY without its direction. Its collation goes too, since equal text ties under any. */
export function keyOf(term: Nodes): Nodes {
  const key = withoutDirection(term);
  return syntaxOf(key.at(-2)) === 'collate' && isOneTerm(key.slice(0, -2)) ? unwrap(key.slice(0, -2)) : key;
}

/** `select` is given where two names of one column count as the same, which is not so inside a subquery. */
function isSameExpression(a: Nodes, b: Nodes, select: Select | undefined): boolean {
  let [atA, atB] = [0, 0];
  for (; atA < a.length && atB < b.length; atA++, atB++) {
    const [node, other] = [a[atA]!, b[atB]!];
    const [path, otherPath] = [pathAt(a, atA), pathAt(b, atB)];
    if (select && path.length > 0 && otherPath.length > 0 && !callAt(a, atA) && isSameColumn(path, otherPath, select)) {
      atA += path.length * 2 - 2;
      atB += otherPath.length * 2 - 2;
    } else if (node.kind !== other.kind || node.value !== other.value || node.kind === 'parameter') return false;
    else if (
      node.kind === 'group' &&
      !isSameExpression(node.nodes, (other as Group).nodes, isSubquery(node) ? undefined : select)
    )
      return false;
  }
  return atA === a.length && atB === b.length;
}

/** Whether two dotted names that the database has accepted are one column. */
export function isSameColumn(a: readonly string[], b: readonly string[], { from }: Select): boolean {
  // After USING, `id` is the merged column, which need not be `b.id`.
  if (from.merges && a.length !== b.length) return false;
  return a.every((_, at) => at >= b.length || a.at(-1 - at) === b.at(-1 - at));
}

export function finderOf(term: Nodes, select: Select | undefined, { dialect }: Statement): ColumnFinder | undefined {
  const key = keyOf(term);
  const isBare = isBareTerm(term);
  const position = asPosition(key);
  if (position !== undefined) return isBare || dialect === 'sqlite' ? { position } : undefined;
  const path = asPath(key);
  const name = path?.at(-1);
  if (!select) return path?.length === 1 ? { name } : undefined;

  const { items, from } = select;
  const positions = positionsOf(items.map(({ star }) => star !== undefined));
  const positionOf = (isKey: (item: Item) => boolean): number | undefined => positions[items.findIndex(isKey)];

  if (!path || (path.length === 1 && !isBare)) {
    // In MySQL and SQLite, a name inside the key may be an alias.
    const aliases = new Set(items.filter((item) => item.name !== item.column?.at(-1)).map((item) => item.name));
    if (dialect !== 'postgres' && tokensIn(key).some((token) => isName(token) && aliases.has(token.value)))
      return undefined;
  }
  if (!path) {
    const found = positionOf(({ expression }) => isSameExpression(expression, key, select));
    return found === undefined ? undefined : { position: found };
  }

  const found = positionOf(({ column }) => column !== undefined && isSameColumn(column, path, select));
  if (path.length === 1 && isBare) {
    // A bare name is first of all a column of the result. SQLite, though, prefers a merged column to `b.id`.
    const mayBeOfOneSide = ({ column, star }: Item): boolean =>
      star?.table !== undefined || (column !== undefined && column.length > 1 && column.at(-1) === name);
    if (dialect === 'sqlite' && from.merges && items.some(mayBeOfOneSide)) return undefined;
    const named = items.findIndex((item) => item.name === name);
    const position = named < 0 ? found : positions[named];
    // Only the result can show the names under a star, and those that the database makes up.
    const isCertain = items.every((item, at) => item.name !== undefined && (item.name !== name || at === named));
    if (!isCertain) return { name, position };
    return position === undefined ? undefined : { position };
  }
  if (found !== undefined) return { position: found };
  const isUnderStar = items.some(
    ({ star }) => star && (star.table === undefined ? !from.merges : star.table === path.at(-2)),
  );
  return isUnderStar && !items.some((item) => item.name === name) ? { name } : undefined;
}

/** One finder for each key, or `undefined` if a key cannot be among the columns. */
export function sortKeysOf(statement: Statement): ColumnFinder[] | undefined {
  const { query } = statement;
  if (query.orderBy.length > MOST_KEYS) return undefined;
  const finders = query.orderBy.map((term) => finderOf(term, onlySelectOf(query), statement));
  return finders.every((finder) => finder !== undefined) ? finders : undefined;
}

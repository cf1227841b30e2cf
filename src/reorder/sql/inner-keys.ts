// An ORM joins a page as `FROM (… ORDER BY k LIMIT n) a JOIN … ORDER BY a.k`. If the outer keys include every inner one,
// rows that tie on them tie in the subquery too, so its order promises nothing more.
import { asPath, asPosition, type Nodes } from './nodes';
import { type Item, onlySelectOf, type Query, type Select, type Source } from './query';
import { finderOf, isBareTerm, keyOf } from './sort-keys';
import type { Statement } from './statement';

/** Whether a term of the outer ORDER BY can only mean this column of this source. */
function isColumn(term: Nodes, name: string, { alias }: Source, { items, from }: Select): boolean {
  const isIt = (path: readonly string[] | undefined): boolean =>
    path?.at(-1) === name && (path.length === 1 ? !from.merges : path.at(-2) === alias);
  const key = keyOf(term);
  const path = asPath(key);
  if (path && path.length > 1) return isIt(path);
  if (!isBareTerm(term)) return false;
  const position = asPosition(key);
  if (position !== undefined)
    return !items.slice(0, position).some(({ star }) => star) && isIt(items[position]?.column);
  // A bare name is first of all a column of the result.
  const named = items.filter((item) => path && item.name === path[0]);
  const isOurs = ({ star }: Item): boolean => !star || star.table === alias || from.sources.length === 1;
  return named.length > 0 ? named.every(({ column }) => isIt(column)) : isIt(path) && items.every(isOurs);
}

/** `inner` is the query that `source` reads, and that is a source of the statement's own SELECT. */
export function repeatsKeysOf(inner: Query, source: Source, statement: Statement): boolean {
  const [select, innerSelect] = [onlySelectOf(statement.query), onlySelectOf(inner)];
  if (!select || !innerSelect || source.renamesColumns) return false;
  return inner.orderBy.every((innerTerm) => {
    const { name, position } = finderOf(innerTerm, innerSelect, statement) ?? {};
    const column = name ?? (position === undefined ? undefined : innerSelect.items.at(position)?.name);
    return column !== undefined && statement.query.orderBy.some((term) => isColumn(term, column, source, select));
  });
}

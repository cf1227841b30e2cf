// The parts of a query that bear on order. Expressions stay as nodes, since only a few forms of them matter.
import type { Nodes } from './nodes';

export interface Query {
  /** One, or those joined by UNION, INTERSECT or EXCEPT. A `Query` here was in brackets. */
  readonly branches: readonly (Select | Query)[];
  readonly orderBy: readonly Nodes[];
  /** LIMIT, OFFSET, FETCH and locks. */
  readonly tail: Nodes;
}

export interface Select {
  readonly isDistinct: boolean;
  readonly items: readonly Item[];
  readonly from: From;
  readonly where: Nodes;
  readonly groupBy: readonly Nodes[];
  readonly having: Nodes;
  readonly windows: Nodes;
  /** The keywords in the WINDOW clause, which count for every window function. */
  readonly windowWords: ReadonlySet<string>;
}

export interface Item {
  readonly expression: Nodes;
  /** Its alias, or else the name of the column that it is. */
  readonly name: string | undefined;
  /** Set if the expression is a column: `t.id` gives `['t', 'id']`. */
  readonly column: readonly string[] | undefined;
  /** Set for `*`, and for `t.*` with its table. */
  readonly star: { readonly table: string | undefined } | undefined;
}

export interface From {
  readonly sources: Source[];
  /** What follows each ON and USING. */
  readonly conditions: Nodes[];
  /** USING and NATURAL make one column out of two. */
  merges: 'using' | 'natural' | undefined;
}

export type Source = SourceBody & {
  readonly alias: string | undefined;
  /** As in `x(a, b)`. */
  readonly renamesColumns: boolean;
};

export type SourceBody =
  | { readonly kind: 'table'; readonly path: readonly string[] }
  | { readonly kind: 'subquery'; readonly query: Query; readonly isLateral: boolean }
  /** A table function or VALUES. */
  | { readonly kind: 'computed'; readonly nodes: Nodes };

export function isSelect(branch: Select | Query): branch is Select {
  return 'items' in branch;
}

/** The SELECT that is the whole of a query, if there is one. */
export function onlySelectOf({ branches }: Query): Select | undefined {
  return branches.length === 1 && isSelect(branches[0]!) ? branches[0] : undefined;
}

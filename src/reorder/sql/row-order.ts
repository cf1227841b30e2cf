// Decides whether anyone may fairly rely on the order in which a query's rows come.
import { type Call, callsIn, POSITION_FUNCTIONS } from './functions';
import { repeatsKeysOf } from './inner-keys';
import { isKeyLookup } from './key-lookup';
import { DEEPEST, giveUp, hasWord, isSubquery, type Nodes, syntaxOf, tokensIn } from './nodes';
import { isSelect, onlySelectOf, type Query, type Select, type Source } from './query';
import type { Statement } from './statement';

/**
 * - `free`: any order is right.
 * - `kept`: the rows have an order that people rely on, or might have.
 * - `single`: there is at most one row.
 */
export type RowOrder = 'free' | 'kept' | 'single';

const CATALOG_SCHEMA = /^(?:information_schema|performance_schema|mysql|sys|pg_catalog)$/;
/** Catalogs, and table functions that need no brackets. */
const ORDERED_TABLE = {
  postgres: /^pg_/,
  mysql: /^seq_\d+_to_\d+/,
  sqlite: /^(?:sqlite_|pragma_|(?:jsonb?_(?:each|tree)|generate_series|carray|dbstat)$)/,
};

const callsOf = (select: Select): Call[] => select.items.flatMap(({ expression }) => callsIn(expression));
const hasOrderBy = (nodes: Nodes): boolean => hasWord(tokensIn(nodes), 'order');
const windowHas = (word: string, { kind, clauses }: Call, { windowWords }: Select): boolean =>
  kind === 'window' && (hasWord(tokensIn(clauses), word) || windowWords.has(word));
const isSortedWindow = (call: Call, select: Select): boolean => windowHas('order', call, select);
/** Such as a row number, or a running total. */
const dependsOnPosition = (call: Call, select: Select): boolean =>
  call.kind === 'window' && (POSITION_FUNCTIONS.has(call.name) || windowHas('rows', call, select));

/** A join keeps the order of any of its sides. */
function joined(orders: readonly RowOrder[]): RowOrder {
  return orders.includes('kept') ? 'kept' : orders.includes('free') ? 'free' : 'single';
}

export class RowOrders {
  /** The first reason that was found to keep an order. */
  why: string | undefined;
  readonly #known = new Map<object, RowOrder>();
  #depth = 0;

  constructor(private readonly statement: Statement) {}

  /** Whether the statement's own rows may move: all of them if it has no ORDER BY, and otherwise those that tie. */
  mayMove(): boolean {
    const { query } = this.statement;
    const select = onlySelectOf(query);
    if (!select) return this.#ofBranches(query) === 'free';
    // Row numbers that run backwards are allowed, but no database gives them, unless the window sorts in another way.
    const showsPositions = callsOf(select).some(
      (call) => dependsOnPosition(call, select) && (query.orderBy.length > 0 || !isSortedWindow(call, select)),
    );
    return (showsPositions ? this.#keep('it numbers its rows') : this.#ofSelect(select)) === 'free';
  }

  /** The same for the statement's own rows, where its ORDER BY may repeat that of a source. */
  #ofSortedInput(select: Select): RowOrder {
    if (this.#filtersInOrder(select.where)) return this.ofInput(select);
    const { commonTables } = this.statement;
    return joined(
      select.from.sources.map((source) => {
        const definitions =
          source.kind === 'table' && source.path.length === 1 ? commonTables.get(source.path[0]!) : [];
        const inner = source.kind === 'subquery' ? source.query : definitions?.length === 1 && definitions[0];
        const isRepeated = inner && inner.orderBy.length > 0 && repeatsKeysOf(inner, source, this.statement);
        return isRepeated ? this.#ofBranches(inner) : this.#ofSource(source);
      }),
    );
  }

  /** The order of the rows that a SELECT reads, before it groups or sorts them. */
  ofInput(select: Select): RowOrder {
    return this.#remember(select.from, () => {
      if (this.#filtersInOrder(select.where)) return this.#keep('its filter may sort the rows');
      return joined(select.from.sources.map((source) => this.#ofSource(source)));
    });
  }

  #keep(why: string): 'kept' {
    this.why ??= why;
    return 'kept';
  }

  /** A WITH that refers to itself finds `kept` here, since SQLite needs no RECURSIVE for that. */
  #remember(part: object, decide: () => RowOrder): RowOrder {
    if (!this.#known.has(part)) {
      if (++this.#depth > DEEPEST * 2) giveUp();
      this.#known.set(part, 'kept');
      this.#known.set(part, decide());
      this.#depth--;
    }
    return this.#known.get(part)!;
  }

  /** Full-text search sorts by relevance, and `IN (SELECT … ORDER BY …)` can drive the join. */
  #filtersInOrder(nodes: Nodes): boolean {
    if (this.statement.dialect !== 'postgres' && hasWord(nodes, 'match')) return true;
    return nodes.some((node, at) => {
      if (node.kind !== 'group') return false;
      if (!isSubquery(node)) return this.#filtersInOrder(node.nodes);
      return ['in', 'any'].includes(syntaxOf(nodes[at - 1])) && hasOrderBy(node.nodes);
    });
  }

  #ofSource(source: Source): RowOrder {
    if (source.kind === 'computed') return this.#keep('it reads a table function or VALUES');
    if (source.kind === 'subquery') return this.#ofInner(source.query);
    const { commonTables, dialect } = this.statement;
    const [name, schema] = [source.path.at(-1)!, source.path.at(-2)];
    if (ORDERED_TABLE[dialect].test(name) || CATALOG_SCHEMA.test(schema?.toLowerCase() ?? ''))
      return this.#keep('it reads a catalog');
    const definitions = schema === undefined && commonTables.get(name);
    if (!definitions) return 'free';
    return this.#remember(definitions, () =>
      joined(
        definitions.map((query) => (query ? this.#ofInner(query) : this.#keep('it reads a recursive WITH or VALUES'))),
      ),
    );
  }

  /** The order of a query whose rows another one reads. */
  #ofInner(query: Query): RowOrder {
    return this.#remember(query, () => {
      const order = this.#ofBranches(query);
      return order === 'free' && query.orderBy.length > 0 ? this.#keep('it reads an ordered subquery') : order;
    });
  }

  #ofBranches({ branches }: Query): RowOrder {
    const orders = branches.map((branch) => {
      if (!isSelect(branch)) return this.#ofInner(branch);
      const order = this.#ofSelect(branch);
      // Drizzle sorts a nested list on MySQL with nothing but `row_number() over (order by …)`.
      const isSorted = callsOf(branch).some((call) => dependsOnPosition(call, branch) || isSortedWindow(call, branch));
      return order === 'free' && isSorted ? this.#keep('it reads rows that a window sorts') : order;
    });
    // A UNION with a single row, such as a total, is read by position as VALUES is.
    return orders.length === 1 || orders.every((order) => order === 'free')
      ? orders[0]!
      : this.#keep('a part of its UNION has an order or a single row');
  }

  #ofSelect(select: Select): RowOrder {
    const { dialect } = this.statement;
    const calls = callsOf(select);
    if (dialect === 'postgres' && calls.some(({ kind }) => kind === 'unknown'))
      return this.#keep('it selects a function that is not well known');
    const isGrouped = select.groupBy.length > 0;
    if (!isGrouped && calls.some(({ kind }) => kind === 'aggregate')) return 'single';
    // MariaDB and MySQL 5.7 sort by GROUP BY.
    if (dialect === 'mysql' && isGrouped) return this.#keep('MySQL may sort by its GROUP BY');
    if (dialect !== 'postgres' && isKeyLookup(select))
      return this.#keep('it lists keys with OR, as an ORM does after an insert');
    return select === onlySelectOf(this.statement.query) ? this.#ofSortedInput(select) : this.ofInput(select);
  }
}

// Follows each list that a query gathers, from its aggregate out to a column of the result.
// An expression either carries a value (`#follow`), or computes something from it, which pins its lists (`#pinAll`).
import { type Call, callAt, EXPRESSION_WORDS, LIST_AGGREGATES } from './functions';
import { asCall, formOf } from './json-forms';
import { asPath, asPosition, DEEPEST, giveUp, hasWord, type Nodes, pathAt, syntaxOf, unwrap } from './nodes';
import { isSelect, onlySelectOf, type Query, type Select, type Source } from './query';
import type { RowOrders } from './row-order';
import { type Column, type Context, pinColumns, Scope, UNKNOWN_COLUMNS } from './scope';
import { type ColumnFinder, isSameColumn, keyOf, positionsOf } from './sort-keys';
import type { Statement } from './statement';
import { pin, type Shape, shapeOf, type Trace, traceOfFields } from './trace';

export interface ListColumn {
  readonly column: ColumnFinder;
  readonly shape: Shape;
}

/** A SELECT that is being read. */
interface Level {
  readonly select: Select;
  readonly scope: Scope;
  readonly outer: Level | undefined;
  /** The lists that it gathers itself. */
  readonly lists: Trace[];
  /** Counts what may aggregate its rows. A second aggregate could disagree with a reordered list. */
  aggregates: number;
  /** Whether an aggregate may stand at the place being read: not in FROM or WHERE, nor inside another. */
  takesAggregates: boolean;
  /** Those of its scope's references that were made inside an aggregate. */
  readonly aggregated: Set<object>;
}

class ListReader {
  readonly #statement: Statement;
  readonly #orders: RowOrders;
  readonly #context: Context;
  #depth = 0;

  constructor(statement: Statement, orders: RowOrders, steps: number) {
    let left = steps;
    this.#statement = statement;
    this.#orders = orders;
    this.#context = {
      dialect: statement.dialect,
      used: new Set(),
      spend(amount) {
        left -= amount;
        if (left < 0) giveUp();
      },
    };
  }

  columnsOf(query: Query, outer: Level | undefined): readonly Column[] {
    const select = onlySelectOf(query);
    if (select) return this.#columnsOfSelect(select, query, outer);
    // In a UNION, another branch can put a stored array in a list's place.
    for (const branch of query.branches) {
      pinColumns(isSelect(branch) ? this.#columnsOfSelect(branch, undefined, outer) : this.columnsOf(branch, outer));
    }
    return UNKNOWN_COLUMNS;
  }

  #columnsOfSelect(select: Select, query: Query | undefined, outer: Level | undefined): readonly Column[] {
    const { from, items, groupBy } = select;
    const scope = new Scope(this.#context, outer?.scope);
    const level: Level = {
      select,
      scope,
      outer,
      lists: [],
      aggregates: 0,
      takesAggregates: false,
      aggregated: new Set(),
    };
    const { outputs, references, relations } = scope;

    for (const source of from.sources)
      relations.push({ alias: source.alias, columns: this.#columnsOfSource(source, level) });
    for (const condition of from.conditions) this.#pinAll(condition, level);
    const hidesColumns = from.merges && items.some(({ star }) => star && star.table === undefined);
    if (from.merges === 'natural' || hidesColumns) for (const { columns } of relations) pinColumns(columns);

    level.takesAggregates = true;
    const firstReference = references.length;
    for (const { expression, name, star } of items) {
      if (!star) outputs.push({ name, trace: this.#follow(expression, level) });
      else for (const column of hidesColumns ? UNKNOWN_COLUMNS : scope.expand(star.table)) outputs.push(column);
    }
    const unaggregated = references.slice(firstReference).filter((reference) => !level.aggregated.has(reference));

    const sortKeys = query?.orderBy.map(keyOf) ?? [];
    for (const nodes of [select.having, select.windows, ...sortKeys]) this.#pinAll(nodes, level);
    level.takesAggregates = false;
    for (const nodes of [select.where, ...groupBy, query?.tail ?? []]) this.#pinAll(nodes, level);

    const positions = new Set([...sortKeys, ...groupBy].map(asPosition).filter((position) => position !== undefined));
    const isAnyCompared = select.isDistinct || (positions.size > 0 && outputs.some(({ isStar }) => isStar));
    pinColumns(outputs.filter((_, at) => isAnyCompared || positions.has(at)));

    if (level.lists.length > 0 && (level.aggregates > 1 || this.#hasBareColumn(select, unaggregated))) {
      for (const list of level.lists) list.isFree = false;
    }
    return outputs;
  }

  #columnsOfSource(source: Source, level: Level): readonly Column[] {
    if (source.kind === 'computed') this.#pinAll(source.nodes, level);
    if (source.kind !== 'subquery') return UNKNOWN_COLUMNS;
    const columns = this.columnsOf(source.query, source.isLateral ? level : level.outer);
    if (!source.renamesColumns) return columns;
    pinColumns(columns);
    return UNKNOWN_COLUMNS;
  }

  /**
   * SQLite takes a column that is neither grouped nor aggregated from the first row, which a reordered list would
   * belie.
   */
  #hasBareColumn(select: Select, references: Scope['references']): boolean {
    if (this.#statement.dialect !== 'sqlite') return false;
    this.#context.spend(select.groupBy.length * (references.length + select.items.length));
    const grouped = select.groupBy.map((key) => select.items[asPosition(key) ?? -1]?.column ?? asPath(key));
    return references.some(({ path }) => !grouped.some((key) => key && isSameColumn(key, path, select)));
  }

  #follow(written: Nodes, level: Level): Trace | undefined {
    this.#context.spend(written.length);
    if (++this.#depth > DEEPEST * 2) giveUp();
    const trace = this.#traceOf(unwrap(written), level);
    this.#depth--;
    return trace;
  }

  #traceOf(nodes: Nodes, level: Level): Trace | undefined {
    const path = asPath(nodes);
    if (path && !EXPRESSION_WORDS.has(syntaxOf(nodes[0]))) return level.scope.read(path);

    const subquery = nodes.length === 1 && this.#statement.subqueryAt(nodes[0]);
    if (subquery) return this.columnsOf(subquery, level)[0]?.trace;

    const call = asCall(nodes);
    if (call?.kind === 'aggregate' && LIST_AGGREGATES.has(call.name)) return this.#gather(call, level);

    const form = formOf(nodes, this.#statement.dialect);
    if (form && 'value' in form) return this.#follow(form.value, level);
    if (form) return traceOfFields(form.fields.map(([key, value]) => [key, this.#follow(value, level)]));
    this.#pinAll(nodes, level);
    return undefined;
  }

  #gather({ args, clauses }: Call, level: Level): Trace {
    const sortAt = args.findIndex((node) => syntaxOf(node) === 'order' || syntaxOf(node) === 'limit');
    const list: Trace = { isFree: false };
    const isOwn = this.#aggregate(level, () => {
      list.items = this.#follow(sortAt < 0 ? args : args.slice(0, sortAt), level);
      if (sortAt >= 0) this.#pinAll(args.slice(sortAt), level);
      this.#pinAll(clauses, level);
    });
    list.isFree = isOwn && sortAt < 0 && !hasWord(args, 'distinct') && this.#orders.ofInput(level.select) === 'free';
    level.lists.push(list);
    return list;
  }

  /**
   * Reads the arguments of an aggregate. One that uses only columns of an outer query belongs to that query, and
   * follows its order. Returns false if that may be so, and may matter.
   */
  #aggregate(level: Level, readArguments: () => void): boolean {
    const hosts: Level[] = [];
    for (let host = level.outer; host; host = host.outer) if (host.takesAggregates) hosts.push(host);
    const countsBefore = hosts.map(({ scope }) => scope.references.length);
    const { takesAggregates, scope } = level;
    const firstReference = scope.references.length;

    level.takesAggregates = false;
    readArguments();
    level.takesAggregates = takesAggregates;
    level.aggregates++;

    const own = scope.references.slice(firstReference);
    this.#context.spend(own.length + this.#depth);
    for (const reference of own) level.aggregated.add(reference);
    if (own.some(({ isCertain }) => isCertain)) return true;
    const candidates = hosts.filter((host, at) => host.scope.references.length > countsBefore[at]!);
    if (own.length > 0) return candidates.every(({ select }) => this.#orders.ofInput(select) !== 'kept');
    for (const host of candidates) host.aggregates++;
    return candidates.length === 0;
  }

  #pinAll(nodes: Nodes, level: Level): void {
    this.#context.spend(nodes.length);
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at]!;
      const call = callAt(nodes, at);
      if (call) {
        const readArguments = (): void => this.#pinAll([...call.args, ...call.clauses], level);
        if (call.kind === 'aggregate') this.#aggregate(level, readArguments);
        else readArguments();
        if (call.kind === 'unknown' && level.takesAggregates) level.aggregates++;
        at = call.end - 1;
      } else if (node.kind === 'group') {
        const subquery = this.#statement.subqueryAt(node);
        if (subquery) pinColumns(this.columnsOf(subquery, level));
        else this.#pinAll(node.nodes, level);
      } else if (!EXPRESSION_WORDS.has(syntaxOf(node)) && !['::', 'as'].includes(syntaxOf(nodes[at - 1]))) {
        const path = pathAt(nodes, at);
        if (path.length > 0) pin(level.scope.read(path));
        at += Math.max(0, path.length * 2 - 2);
      }
    }
  }
}

/**
 * The work allowed for each token. A name is looked for among all the columns in scope, so this covers some hundreds of
 * them.
 */
const STEPS_PER_TOKEN = 100;

/** The columns of a statement's result that hold lists which may be reordered. */
export function listsOf(statement: Statement, orders: RowOrders, tokenCount: number): ListColumn[] {
  const columns = new ListReader(statement, orders, tokenCount * STEPS_PER_TOKEN).columnsOf(statement.query, undefined);
  const positions = positionsOf(columns.map(({ isStar }) => isStar === true));
  return columns.flatMap(({ name, trace }, at) => {
    const [shape, position] = [shapeOf(trace), positions[at]];
    if (!shape) return [];
    if (position !== undefined) return { column: { position }, shape };
    // SQLite renames the second of two columns that come from a subquery under one name.
    return name === undefined || statement.dialect === 'sqlite' ? [] : { column: { name }, shape };
  });
}

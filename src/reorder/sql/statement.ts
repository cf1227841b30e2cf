import {
  type Group,
  giveUp,
  isName,
  isParenthesised,
  isSubquery,
  type Node,
  type Nodes,
  split,
  syntaxOf,
  tokensIn,
} from './nodes';
import { parseFrom } from './parse-from';
import { parseItem } from './parse-item';
import type { Query, Select } from './query';
import type { Dialect } from './scan';

/** In the order in which they must come. */
const CLAUSES = ['select', 'from', 'where', 'group', 'having', 'window'] as const;
type Clause = (typeof CLAUSES)[number];
type Keyword = Clause | 'union' | 'order' | 'tail';

const MYSQL_MODIFIER = /^(?:high_priority|straight_join|sql_(?:\w+_result|(?:no_)?cache|calc_found_rows))$/;

/** One statement, parsed. It gives up on anything but a query that only reads. */
export class Statement {
  readonly query: Query;
  /** What each WITH defines, at any depth. `undefined` stands for a recursive query, VALUES, or a sort under other names. */
  readonly commonTables = new Map<string, (Query | undefined)[]>();
  /** All of them, at any depth. */
  readonly selects: Select[] = [];
  readonly #subqueries = new Map<Group, Query>();

  constructor(
    nodes: Nodes,
    readonly dialect: Dialect,
  ) {
    this.query = this.#parseQuery(nodes);
    this.#parseSubqueries(nodes);
  }

  /** The query in a pair of brackets, if they hold one. */
  subqueryAt(node: Node | undefined): Query | undefined {
    return this.#subqueries.get(node as Group);
  }

  #parseSubqueries(nodes: Nodes): void {
    for (const node of nodes) {
      if (node.kind !== 'group') continue;
      if (isSubquery(node)) this.#parseGroup(node);
      this.#parseSubqueries(node.nodes);
    }
  }

  #parseGroup(group: Group): Query {
    const query = this.#subqueries.get(group) ?? this.#parseQuery(group.nodes);
    this.#subqueries.set(group, query);
    return query;
  }

  /** What starts at a node. The same words can be part of an expression, or names. */
  #keywordAt(nodes: Nodes, at: number): Keyword | undefined {
    const previous = syntaxOf(nodes[at - 1]);
    const word = previous === 'as' ? '' : syntaxOf(nodes[at]);
    const next = syntaxOf(nodes[at + 1]);
    switch (word) {
      case 'select':
      case 'where':
      case 'having':
        return word;
      case 'from':
        return previous === 'distinct' && ['is', 'not'].includes(syntaxOf(nodes[at - 2])) ? undefined : word;
      case 'group':
      case 'order':
        return next === 'by' ? word : undefined;
      case 'window':
        return syntaxOf(nodes[at + 2]) === 'as' ? word : undefined;
      case 'union':
      case 'intersect':
      case 'except':
        return 'union';
      case 'limit':
        return 'tail';
      case 'offset':
        return this.dialect === 'postgres' ? 'tail' : undefined;
      case 'fetch':
      case 'for':
      case 'lock':
        return /^(?:fetch (?:first|next)|for (?:update|share|no|key)|lock in)$/.test(`${word} ${next}`)
          ? 'tail'
          : undefined;
      case 'into':
      case 'procedure':
        return giveUp();
      default:
        return undefined;
    }
  }

  /** Gives the index of the node after the WITH clause. */
  #parseWith(nodes: Nodes): number {
    const isRecursive = syntaxOf(nodes[1]) === 'recursive';
    let at = isRecursive ? 1 : 0;
    do {
      const name = nodes[++at];
      const renamesColumns = isParenthesised(nodes[at + 1]);
      at += renamesColumns ? 2 : 1;
      if (!isName(name) || syntaxOf(nodes[at]) !== 'as') giveUp();
      while (['as', 'not', 'materialized'].includes(syntaxOf(nodes[at]))) at++;
      const body = nodes[at++];
      if (!isParenthesised(body)) giveUp();
      const isValues = syntaxOf(body.nodes[0]) === 'values';
      const definitions = this.commonTables.get(name.value) ?? [];
      this.commonTables.set(name.value, definitions);
      const query = isValues ? undefined : this.#parseGroup(body);
      definitions.push(isRecursive || (renamesColumns && query?.orderBy.length) ? undefined : query);
    } while (syntaxOf(nodes[at]) === ',');
    return at;
  }

  #parseQuery(written: Nodes): Query {
    const nodes = syntaxOf(written[0]) === 'with' ? written.slice(this.#parseWith(written)) : written;
    const branches: Node[][] = [[]];
    const ending: { order?: Node[]; tail?: Node[] } = {};
    let current = branches[0]!;
    for (let at = 0; at < nodes.length; at++) {
      const keyword = this.#keywordAt(nodes, at);
      if (keyword && keyword !== 'tail' && (ending.order || ending.tail)) giveUp();
      if (keyword === 'union') {
        if (['all', 'distinct'].includes(syntaxOf(nodes[at + 1]))) at++;
        current = [];
        branches.push(current);
      } else if (keyword === 'order') {
        at++;
        current = ending.order = [];
      } else {
        if (keyword === 'tail') current = ending.tail ??= [];
        current.push(nodes[at]!);
      }
    }
    if (ending.order?.length === 0) giveUp();
    return {
      branches: branches.map((branch) =>
        branch.length === 1 && isParenthesised(branch[0]) ? this.#parseGroup(branch[0]) : this.#parseSelect(branch),
      ),
      orderBy: split(ending.order ?? [], ','),
      tail: ending.tail ?? [],
    };
  }

  #parseSelect(nodes: Nodes): Select {
    if (syntaxOf(nodes[0]) !== 'select') giveUp();
    const clauses: Record<Clause, Node[]> = { select: [], from: [], where: [], group: [], having: [], window: [] };
    let at = 1;
    let isDistinct = false;
    for (; ; at++) {
      const word = syntaxOf(nodes[at]);
      if (word === 'distinct' || word === 'distinctrow') isDistinct = true;
      else if (word === 'on' && isDistinct) at++;
      else if (word !== 'all' && !(this.dialect === 'mysql' && MYSQL_MODIFIER.test(word))) break;
    }
    for (let current: Clause = 'select'; at < nodes.length; at++) {
      const clause = this.#keywordAt(nodes, at) as Clause | undefined;
      if (!clause) {
        clauses[current].push(nodes[at]!);
        continue;
      }
      if (CLAUSES.indexOf(clause) <= CLAUSES.indexOf(current)) giveUp();
      if (clause === 'group') at++;
      current = clause;
    }
    const select: Select = {
      isDistinct,
      items: split(clauses.select, ',').map(parseItem),
      from: parseFrom(clauses.from, (group) => this.#parseGroup(group)),
      where: clauses.where,
      groupBy: split(clauses.group, ','),
      having: clauses.having,
      windows: clauses.window,
      windowWords: new Set(tokensIn(clauses.window).map(syntaxOf)),
    };
    this.selects.push(select);
    return select;
  }
}

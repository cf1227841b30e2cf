import { type Group, giveUp, isName, isParenthesised, isSubquery, type Nodes, pathAt, syntaxOf } from './nodes';
import type { From, Query, SourceBody } from './query';

const JOIN_WORDS = new Set(['natural', 'inner', 'cross', 'left', 'right', 'full', 'outer', 'join', 'straight_join']);

/** Splits at commas and joins. `left(name, 1)` is a function, and no join. */
function splitJoins(nodes: Nodes, from: From): Nodes[] {
  const parts: Nodes[] = [];
  let start = 0;
  for (let at = 0; at < nodes.length; at++) {
    const word = syntaxOf(nodes[at]);
    if (word !== ',' && word !== 'join' && word !== 'straight_join') continue;
    let end = at;
    while (word !== ',' && end > start && JOIN_WORDS.has(syntaxOf(nodes[end - 1]))) {
      if (syntaxOf(nodes[--end]) === 'natural') from.merges = 'natural';
    }
    parts.push(nodes.slice(start, end));
    start = at + 1;
  }
  return [...parts, nodes.slice(start)];
}

/**
 * Reads a FROM clause. Hints such as INDEXED BY and FORCE INDEX are not understood, as people use them to get an order.
 */
export function parseFrom(clause: Nodes, subqueryOf: (group: Group) => Query): From {
  const from: From = { sources: [], conditions: [], merges: undefined };

  function addJoins(nodes: Nodes): void {
    for (const part of splitJoins(nodes, from)) {
      const end = part.findIndex((node) => ['on', 'using'].includes(syntaxOf(node)));
      addSource(end < 0 ? part : part.slice(0, end));
      if (end < 0) continue;
      from.conditions.push(part.slice(end + 1));
      if (part.some((node) => syntaxOf(node) === 'using')) from.merges ??= 'using';
    }
  }

  function addSource(written: Nodes): void {
    const prefix = syntaxOf(written[0]);
    const nodes = prefix === 'lateral' || prefix === 'only' ? written.slice(1) : written;
    const [first] = nodes;
    const path = pathAt(nodes, 0);
    let at = Math.max(1, path.length * 2 - 1);
    let body: SourceBody;
    if (!isParenthesised(first)) {
      if (path.length === 0) giveUp();
      body = isParenthesised(nodes[at]) ? { kind: 'computed', nodes: [nodes[at++]!] } : { kind: 'table', path };
    } else if (isSubquery(first)) {
      body = { kind: 'subquery', query: subqueryOf(first), isLateral: prefix === 'lateral' };
    } else if (syntaxOf(first.nodes[0]) === 'values') {
      body = { kind: 'computed', nodes: first.nodes };
    } else {
      if (nodes.length > 1 || syntaxOf(first.nodes[0]) === 'table') giveUp();
      addJoins(first.nodes);
      return;
    }

    if (syntaxOf(nodes[at]) === 'with' && syntaxOf(nodes[at + 1]) === 'ordinality') at += 2;
    if (syntaxOf(nodes[at]) === 'as') at++;
    const alias = isName(nodes[at]) ? nodes[at++]!.value : path.at(-1);
    const renamesColumns = isParenthesised(nodes[at]);
    if (at + Number(renamesColumns) !== nodes.length) giveUp();
    from.sources.push({ ...body, alias, renamesColumns });
  }

  if (clause.length > 0) addJoins(clause);
  return from;
}

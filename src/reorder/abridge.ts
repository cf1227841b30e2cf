// Shortens a query for people to read. What bears on order is kept: its tables, ORDER BY and list aggregates.
import { visible } from '../shared/text';
import { mayGatherLists } from './sql/functions';

/** A quoted name, a word, or any other character. */
const PIECE = /"[^"]*"|`[^`]*`|[\w$.]+|\s+|./g;
const CLAUSE = /^(?:select|from|where|group|having|window|order|limit|offset|fetch|union|intersect|except|on|join)$/i;
const JOIN_KIND = /(?:\s+(?:natural|inner|cross|left|right|full|outer))*\s*$/i;
/** A clause that is this short is kept whole. */
const SHORT = 40;

/** The pieces at one level of brackets. A pair of brackets and what they hold is one piece, already abridged. */
function readLevel(pieces: Iterator<RegExpMatchArray>, clause: string): string {
  const clauses: string[][] = [[]];
  for (let next = pieces.next(); !next.done && next.value[0] !== ')'; next = pieces.next()) {
    const [piece] = next.value;
    if (CLAUSE.test(piece)) clauses.push([]);
    clauses.at(-1)!.push(piece === '(' ? `(${readLevel(pieces, clause)})` : piece);
  }
  return clauses.map((one) => (one[0]?.toLowerCase() === clause ? cut(one) : one.join(''))).join('');
}

function cut([keyword, ...pieces]: string[]): string {
  const text = pieces.join('');
  if (text.length <= SHORT) return keyword + text;
  const items = pieces.map((piece) => (piece === ',' ? '\0' : piece)).join('');
  const kept = items.split('\0').map((item) => (mayGatherLists(item) ? item.trim() : '…'));
  const shown = kept.filter((item, at) => item !== '…' || kept[at - 1] !== '…');
  // The words before the next JOIN belong to that.
  return `${keyword} ${shown.join(', ')}${JOIN_KIND.exec(text)![0]}`;
}

/** Cuts each kind of clause in turn, at any depth, while the query is longer than `width`. */
export function abridge(source: string, width: number, clauses: readonly string[]): string {
  const cutAll = (text: string, clause: string): string =>
    text.length > width ? readLevel(text.matchAll(PIECE), clause) : text;
  return visible(clauses.reduce(cutAll, source));
}

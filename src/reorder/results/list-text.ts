// Reorders lists in JSON, and in PostgreSQL's text for an array, by cutting and rejoining. Parsing would round big
// integers.
import { endOfMatch, endOfQuote } from '../sql/scan';
import type { Shape } from '../sql/trace';
import type { MoveItems } from './result';

/** Skips to one of these characters, past simple strings. With no bound, a long list would overflow the stack. */
const upTo = (stops: string): RegExp => new RegExp(`[^"${stops}]*(?:"[^"\\\\]*"[^"${stops}]*){0,99}`, 'y');
const [TO_BRACKET, TO_BRACKET_OR_COMMA] = [upTo('{}[\\]('), upTo('{}[\\](,')];

/**
 * The index of the comma or the closing bracket that ends a member, or -1. In an array of PostgreSQL's, square brackets
 * are ordinary characters.
 */
function endOfMember(text: string, start: number, isJson: boolean): number {
  let depth = 0;
  for (let at = start; at >= 0 && at < text.length; at = text[at] === '"' ? endOfQuote(text, at, true) : at + 1) {
    at = endOfMatch(depth > 0 ? TO_BRACKET : TO_BRACKET_OR_COMMA, text, at);
    const found = text[at];
    if (found === '{' || (found === '[' && isJson)) depth++;
    else if (found === ',' || ((found === '}' || (found === ']' && isJson)) && depth-- === 0)) return at;
    // The boxes in an array of them hold commas, and semicolons stand between them.
    else if (found === '(') return -1;
  }
  return -1;
}

/** The members of the bracket that is all of `text`, and the text around them, which has one more entry. */
function cut(text: string, isJson: boolean): { members: string[]; gaps: string[] } | undefined {
  const members: string[] = [];
  const gaps: string[] = [];
  let previousEnd = 0;
  let separator = 0;
  do {
    let start = separator + 1;
    separator = endOfMember(text, start, isJson);
    if (separator < 0) return undefined;
    let end = separator;
    while (start < end && text.charCodeAt(start) <= 32) start++;
    while (start < end && text.charCodeAt(end - 1) <= 32) end--;
    gaps.push(text.slice(previousEnd, start));
    members.push(text.slice(start, end));
    previousEnd = end;
  } while (text[separator] === ',');
  gaps.push(text.slice(previousEnd));
  return separator === text.length - 1 ? { members, gaps } : undefined;
}

/** Of two members with one key, the last is the one that a parser keeps. */
function reorderMembers(members: string[], fields: NonNullable<Shape['fields']>, move: MoveItems): void {
  const seen = new Set<string>();
  for (let at = members.length - 1; at >= 0; at--) {
    const member = members[at]!;
    if (member[0] !== '"') return;
    const keyEnd = endOfQuote(member, 0, true);
    const key: string =
      member.lastIndexOf('\\', keyEnd) < 0 ? member.slice(1, keyEnd - 1) : JSON.parse(member.slice(0, keyEnd));
    const shape = fields.get(key);
    if (!shape || seen.has(key)) continue;
    seen.add(key);
    const value = member.slice(member.indexOf(':', keyEnd) + 1).trimStart();
    members[at] = member.slice(0, -value.length) + reorderText(value, shape, move);
  }
}

/** SQLite writes a list from a subquery as a JSON string, and PostgreSQL quotes the JSON in an array. */
function reorderQuoted(text: string, shape: Shape, move: MoveItems): string {
  const escaped = text.slice(1, -1);
  const inner = escaped.replace(/\\(["\\])/g, '$1');
  const escapeAgain = (plain: string): string => plain.replace(/["\\]/g, '\\$&');
  // Both escape only quotes and backslashes there. Text with any other escape could not be put back as it was.
  return escapeAgain(inner) === escaped ? `"${escapeAgain(reorderText(inner, shape, move))}"` : text;
}

export function reorderText(text: string, shape: Shape, move: MoveItems): string {
  const { isFree, items, fields } = shape;
  const opening = text[0];
  if (opening === '"') return reorderQuoted(text, shape, move);
  const parts = opening === '[' || opening === '{' ? cut(text, opening === '[' || fields !== undefined) : undefined;
  if (!parts) return text;

  const { members, gaps } = parts;
  if (fields && opening === '{') reorderMembers(members, fields, move);
  else if (fields || items) {
    for (let at = 0; at < members.length; at++) {
      const inner = items ?? fields!.get(at);
      if (inner) members[at] = reorderText(members[at]!, inner, move);
    }
  }
  if (isFree && members.length > 1) move(members);
  let result = gaps[0]!;
  for (let at = 0; at < members.length; at++) result += members[at]! + gaps[at + 1]!;
  return result;
}

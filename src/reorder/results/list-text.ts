// Reorders lists in JSON, and in PostgreSQL's text for an array, by cutting and rejoining. Parsing would round big
// integers.
import type { Shape } from '../sql/trace';
import type { Move } from './result';

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text.charCodeAt(at) !== 34) at += text.charCodeAt(at) === 92 ? 2 : 1;
  return at;
}

/**
 * The members of the bracket that is all of `text`, and the text around them, which has one more entry. In an array of
 * PostgreSQL's, square brackets are ordinary characters.
 */
function cut(text: string, isJson: boolean): { members: string[]; gaps: string[] } | undefined {
  const members: string[] = [];
  const gaps: string[] = [];
  let depth = 0;
  let previousEnd = 0;
  let start = 1;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === '{' || (isJson && character === '[')) depth++;
    else if (character === '}' || (isJson && character === ']')) depth--;
    // The boxes in an array of them hold commas, and semicolons stand between them.
    else if (character === '(') return undefined;
    if (depth > 1 || (depth === 1 && character !== ',')) continue;

    let end = at;
    while (start < end && text.charCodeAt(start) <= 32) start++;
    while (start < end && text.charCodeAt(end - 1) <= 32) end--;
    gaps.push(text.slice(previousEnd, start));
    members.push(text.slice(start, end));
    previousEnd = end;
    start = at + 1;
    if (depth > 0) continue;
    gaps.push(text.slice(end));
    return start === text.length ? { members, gaps } : undefined;
  }
  return undefined;
}

/** Of two members with one key, the last is the one that a parser keeps. */
function reorderMembers(members: string[], fields: NonNullable<Shape['fields']>, move: Move): void {
  const seen = new Set<string>();
  for (let at = members.length - 1; at >= 0; at--) {
    const member = members[at]!;
    if (member[0] !== '"') return;
    const keyEnd = endOfString(member, 0) + 1;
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
function reorderQuoted(text: string, shape: Shape, move: Move): string {
  const escaped = text.slice(1, -1);
  const inner = escaped.replace(/\\(["\\])/g, '$1');
  const escapeAgain = (plain: string): string => plain.replace(/["\\]/g, '\\$&');
  // Both escape only quotes and backslashes there. Text with any other escape could not be put back as it was.
  return escapeAgain(inner) === escaped ? `"${escapeAgain(reorderText(inner, shape, move))}"` : text;
}

export function reorderText(text: string, shape: Shape, move: Move): string {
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

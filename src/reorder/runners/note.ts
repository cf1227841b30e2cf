import { count, oneLine } from '../../shared/text';
import { abridge } from '../abridge';
import { fromRoot, userLinesOf } from '../call-site';
import type { Move } from '../reordering';
import { currentSetting } from '../setting';
import type { Entry } from './test-log';

const MOST_ENTRIES = 5;
const WIDTH = 240;

const REASONS: Record<Move, string> = {
  picked: 'picked: other rows may fill its limit',
  rows: 'unordered: it has no ORDER BY',
  ties: 'tied: some rows are equal on all of its ORDER BY',
  nested: 'unordered: a list that it gathers has no ORDER BY',
  list: 'unordered: it was given to reordered()',
  calls: 'unordered: calls that overlapped settled in another order',
};

const CURES = {
  query: 'If the order of the rows matters, complete the ORDER BY, so that it ends with a unique column.',
  list: 'If the order of the list matters, sort it in the code that reads it.',
  calls: 'If the order of the calls matters, use what Promise.all returns, or await each in turn.',
};

function subjectOf({ moves: [move] }: Entry): keyof typeof CURES {
  return move === 'list' || move === 'calls' ? move : 'query';
}

/** No line starts with "at" or gives a column, since runners would take it for a frame of the stack. */
function linesOf(entry: Entry): string[] {
  const subject = subjectOf(entry);
  const trace = entry.site.trace ?? entry.lastTrace;
  const line = trace && userLinesOf(trace)[0];
  const query = entry.site.trace ? 'sent from' : 'earlier sent from';
  const details = [
    subject === 'query' && `id ${entry.id}`,
    line && `${{ query, list: 'from', calls: 'wrapped in' }[subject]} ${oneLine(fromRoot(line), WIDTH)}`,
    entry.isEarlier && 'before the test started',
  ].filter(Boolean);
  const reasons = entry.moves.map((move) => REASONS[move]).join('; ');
  const source = subject === 'query' ? abridge(entry.source, WIDTH, ['select', 'where']) : oneLine(entry.source, WIDTH);
  return [`  - ${source}`, `    ${reasons}${details.length > 0 ? ` (${details.join(', ')})` : ''}`];
}

/** What is added to a failing test's error. */
export function noteOn(entries: readonly Entry[]): string {
  const which = entries.length > 1 ? 'these, latest first' : 'this';
  const rest = entries.length - MOST_ENTRIES;
  return [
    `Order may be the cause. orderless reordered ${which}:`,
    ...entries.slice(0, MOST_ENTRIES).flatMap(linesOf),
    ...(rest > 0 ? [`  and ${count(rest)} more`] : []),
    ...[...new Set(entries.map(subjectOf))].map((subject) => CURES[subject]),
    'If it does not, assert without order, as with toEqualUnordered.',
    `To get the same orders again, set ORDERLESS_REORDER=${currentSetting()}`,
    'To find out whether order is the cause, run: npx orderless find',
  ].join('\n');
}

/**
 * The stack of an error with the note put after its message, where a runner that prints only the stack will show it.
 */
export function stackWithNote(stack: string, message: string, note: string): string {
  const messageEnd = stack.includes(message) ? stack.indexOf(message) + message.length : 0;
  const frames = stack.slice(messageEnd).search(/\n\s+at /);
  const at = frames < 0 ? stack.length : messageEnd + frames;
  return `${stack.slice(0, at).trimEnd()}\n\n${note}\n${stack.slice(at)}`;
}

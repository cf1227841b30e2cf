import { type Method, patch } from '../../shared/patch';
import type { Result } from '../results/result';
import { state } from '../state';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, propertyOf } from './insides';
import { mayBeRounded } from './postgres-types';
import { type SentQuery, type SqlWatcher, watching } from './sql-watcher';

type Texts = (string | null)[];
type Fields = readonly { readonly name: string; readonly dataTypeID: number }[];
type Message =
  | { readonly name: 'rowDescription'; readonly fields: Fields }
  | { readonly name: 'dataRow'; fields: Texts }
  | { readonly name: 'commandComplete'; text: string };

/** PGlite passes a query's options on with each of its messages. Under this key is what reorders their answers. */
const ON_ANSWER = Symbol('orderless');
type Options = { readonly [ON_ANSWER]?: (messages: Message[]) => Message[] } | undefined;

function resultOf(rows: Texts[], fields: Fields): Result {
  const isUnique = (column: number): boolean => fields.filter(({ name }) => name === fields[column]!.name).length === 1;
  return {
    rows,
    columns: () => fields.map(({ name }) => name),
    // PGlite may yet make objects of the rows, and those show only one of two columns with the same name.
    pathTo: (column) => (isUnique(column) ? [column] : undefined),
    keysOf: (column) => (mayBeRounded(fields[column]!.dataTypeID) ? undefined : (row) => rows[row]![column]),
  };
}

function reorderAnswer(messages: Message[], watched: SentQuery, described: { fields?: Fields }): Message[] {
  const results: Result[] = [];
  let current: Texts[] = [];
  for (const message of messages) {
    if (message.name === 'rowDescription') described.fields = message.fields;
    else if (message.name === 'dataRow') current.push(message.fields);
    else if (message.name === 'commandComplete') {
      results.push(resultOf(current, described.fields ?? []));
      current = [];
    }
  }
  if (results.length === 0) return messages;
  if (watched.reorder(results, true)) state.pgliteMoves++;
  else if (!watched.page) return messages;
  const rows = results.flatMap((result) => result.rows as Texts[]);
  let at = 0;
  return messages.filter((message) => {
    if (message.name === 'commandComplete' && watched.page) message.text = `SELECT ${rows.length}`;
    if (message.name === 'dataRow') message.fields = rows[at++]!;
    return at <= rows.length || message.name !== 'dataRow';
  });
}

/** Patches `query(text, values, options)` or `exec(text, options)`. */
function patchSending(target: object, name: 'query' | 'exec', watcher: SqlWatcher): () => void {
  return patch(target, name, function (send, [text, ...rest]) {
    const watched = watcher.watch(text);
    if (!watched) return send.call(this, text, ...rest);
    watched.locate();
    const values = name === 'query' ? (rest.shift() as unknown[] | undefined) : undefined;
    const given = rest[0] as object | undefined;
    const widened = watched.widened(values);
    watched.page = widened?.page;
    // The columns come in the answer to one message, and the rows in that to the next.
    const described: { fields?: Fields } = {};
    const options: Options = { ...given, [ON_ANSWER]: (messages) => reorderAnswer(messages, watched, described) };
    const args = name === 'query' ? [widened?.values ?? values, options] : [options];
    return (send.call(this, widened?.text ?? text, ...args) as Promise<unknown>).then((result) => {
      if (widened && !described.fields) throw unknownInsides('PGlite', 'options for each message');
      return result;
    });
  });
}

/** It works on the protocol's messages, since they have the server's own text. */
export const pglite: Driver = (given) => {
  const inherited = propertyOf(given, 'prototype');
  if (!hasMethods(inherited, 'execProtocol')) return undefined;
  const prototype = ownerOf('PGlite', inherited, 'execProtocolStream', 'query', 'exec', 'sql', 'transaction');
  return {
    name: 'PGlite',
    anchor: prototype,
    patch: watching('postgres', (watcher) => [
      patchSending(prototype, 'query', watcher),
      patchSending(prototype, 'exec', watcher),
      patch(prototype, 'execProtocolStream', function (original, args) {
        const answer = original.apply(this, args) as Promise<Message[]>;
        const onAnswer = (args[1] as Options)?.[ON_ANSWER];
        return onAnswer ? answer.then(onAnswer) : answer;
      }),
      patch(prototype, 'transaction', function (original, [work]) {
        return original.call(this, (tx: object) => {
          patchSending(tx, 'query', watcher);
          patchSending(tx, 'exec', watcher);
          // A transaction's own `sql` goes round its `query`, and the database's does not.
          Object.assign(tx, { sql: (propertyOf(prototype, 'sql') as Method<object>).bind(tx) });
          return (work as (tx: object) => unknown)(tx);
        });
      }),
    ]),
  };
};

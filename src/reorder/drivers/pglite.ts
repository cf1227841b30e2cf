import type { Result } from '../results/result';
import { state } from '../state';
import type { Driver } from './driver';
import { hasMethods, ownerOf, patch, propertyOf } from './patch';
import { mayBeRounded } from './postgres-types';
import { type SentQuery, type SqlWatcher, watching } from './sql-watcher';

type Texts = (string | null)[];
type Fields = readonly { readonly name: string; readonly dataTypeID: number }[];
type Message =
  | { readonly name: 'rowDescription'; readonly fields: Fields }
  | { readonly name: 'dataRow'; fields: Texts }
  | { readonly name: 'commandComplete' };

/** The statement that a database last parsed. Its columns and its rows come as answers to later messages. */
interface Pending {
  readonly watched: SentQuery;
  fields: Fields;
}

const [PARSE, QUERY, SYNC] = [80, 81, 83];

/** A Query message holds its text after five bytes, and a Parse message has the statement's name before that. */
function textOf(request: Uint8Array): string {
  const start = request[0] === PARSE ? request.indexOf(0, 5) + 1 : 5;
  return new TextDecoder().decode(request.subarray(start, request.indexOf(0, start)));
}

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

function reorderAnswer(messages: readonly Message[], pending: Pending): void {
  const results: Result[] = [];
  let current: Texts[] = [];
  for (const message of messages) {
    if (message.name === 'rowDescription') pending.fields = message.fields;
    else if (message.name === 'dataRow') current.push(message.fields);
    else if (message.name === 'commandComplete') {
      results.push(resultOf(current, pending.fields));
      current = [];
    }
  }
  if (!pending.watched.reorder(results)) return;
  state.pgliteMoves++;
  const rows = results.flatMap((result) => result.rows as Texts[]);
  let at = 0;
  for (const message of messages) if (message.name === 'dataRow') message.fields = rows[at++]!;
}

function patchProtocol(prototype: object, watcher: SqlWatcher): () => void {
  const pendingOf = new WeakMap<object, Pending>();
  return patch<object>(
    prototype,
    'execProtocolStream',
    (original) =>
      function (...args) {
        const request = args[0] as Uint8Array;
        const hasText = request[0] === PARSE || request[0] === QUERY;
        if (hasText || request[0] === SYNC) pendingOf.delete(this);
        const watched = hasText ? watcher.watch(textOf(request)) : undefined;
        watched?.locate();
        if (watched) pendingOf.set(this, { watched, fields: [] });

        const pending = pendingOf.get(this);
        const answer = original.apply(this, args) as Promise<Message[]>;
        if (!pending) return answer;
        return answer.then((messages) => {
          reorderAnswer(messages, pending);
          return messages;
        });
      },
  );
}

function announceInTransactions(prototype: object, watcher: SqlWatcher): () => void {
  return patch(
    prototype,
    'transaction',
    (original) =>
      function (work) {
        return original.call(this, (tx: object) => {
          for (const name of ['query', 'exec']) watcher.announceCalls(tx, name);
          return (work as (tx: object) => unknown)(tx);
        });
      },
  );
}

/** It works on the protocol's messages: they have the server's own text, and those of a transaction pass there too. */
export const pglite: Driver = (given) => {
  const inherited = propertyOf(given, 'prototype');
  if (!hasMethods(inherited, 'execProtocol')) return undefined;
  const prototype = ownerOf('PGlite', inherited, 'execProtocolStream', 'query', 'exec', 'transaction');
  return {
    name: 'PGlite',
    anchor: prototype,
    patch: watching('postgres', (watcher) => [
      patchProtocol(prototype, watcher),
      watcher.announceCalls(prototype, 'query'),
      watcher.announceCalls(prototype, 'exec'),
      announceInTransactions(prototype, watcher),
    ]),
  };
};

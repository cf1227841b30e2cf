import { type Method, patch } from '../../shared/patch';
import type { Result } from '../results/result';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, propertyOf } from './insides';
import { mayBeRounded } from './postgres-types';
import { type SentQuery, type Widened, watching } from './sql-watcher';

type Texts = readonly (string | null)[];

interface PgResult {
  readonly rows: unknown[];
  rowCount: number;
  readonly fields: readonly { readonly name: string; readonly format: string; readonly dataTypeID: number }[];
}

interface PgQuery {
  readonly text?: string;
  readonly name?: string;
  readonly values?: unknown[];
  readonly types?: unknown;
  callback?: (error: unknown, results?: PgResult | PgResult[]) => void;
  handleDataRow(message: { readonly fields: Texts }): void;
  requiresPreparation(): boolean;
  listenerCount(event: string): number;
  emit(event: string, ...args: unknown[]): boolean;
}

interface Connection {
  /** The text of each named statement. Newer versions also have those that are sent and not yet confirmed. */
  readonly parsedStatements: Record<string, string>;
  readonly submittedNamedStatements?: Record<string, string>;
  parse(statement: object): void;
}

/** `texts` has the rows of all the statements as the server sent them, if ties are looked for. */
function resultsOf(results: readonly PgResult[], texts: readonly Texts[] | undefined): Result[] {
  let count = 0;
  const adapted = results.map(({ rows, fields }): Result => {
    const start = count;
    count += rows.length;
    return {
      rows,
      columns: () => fields.map(({ name }) => name),
      keysOf(column) {
        const { format, dataTypeID } = fields[column]!;
        // pg decodes binary values as UTF-8, which makes different ones alike.
        return format === 'binary' || mayBeRounded(dataTypeID) ? undefined : (row) => texts![start + row]![column];
      },
    };
  });
  if (texts && (texts.length !== count || (count > 0 && !texts[0]))) throw unknownInsides('pg', 'text for each row');
  return adapted;
}

function follow(query: PgQuery, watched: SentQuery): void {
  const { callback, handleDataRow, emit } = query;
  const texts: Texts[] | undefined = watched.plan.hasKeys ? [] : undefined;
  if (texts) {
    query.handleDataRow = (message) => {
      texts.push(message.fields);
      handleDataRow.call(query, message);
    };
  }
  // A listener may yet be added. It gets the rows at the end, in the order of the result.
  query.emit = (event, ...args) => event !== 'row' && emit.call(query, event, ...args);
  query.callback = (error, results) => {
    try {
      const all = error || !results ? [] : Array.isArray(results) ? results : [results];
      if (all.length > 0) watched.reorder(resultsOf(all, texts));
      if (all[0] && watched.page) all[0].rowCount = all[0].rows.length;
      if (query.listenerCount('row') > 0) {
        for (const result of all) for (const row of result.rows) emit.call(query, 'row', row, result);
      }
    } catch (thrown) {
      return callback!.call(query, thrown);
    }
    callback!.call(query, error, results);
  };
}

/** pg refuses two texts under one name, so a changed text goes unnamed, and the name is prepared as the user wrote it. */
function submitWidened(
  query: PgQuery,
  connection: Connection,
  widened: Widened,
  preparedText: string | undefined,
  submit: Method<PgQuery>,
): unknown {
  const { text = preparedText, name, values, types } = query;
  const isUnnamed = name && widened.text !== text;
  if (isUnnamed) query.requiresPreparation = () => true;
  if (isUnnamed && !preparedText) {
    connection.parse({ text, name, types });
    if (connection.submittedNamedStatements) connection.submittedNamedStatements[name] = text!;
  }
  Object.assign(query, { text: widened.text, values: widened.values, name: isUnnamed ? undefined : name });
  try {
    return submit.call(query, connection);
  } finally {
    // The user may hold the query, and pg notes its text under its name once the server has parsed anything for it.
    Object.assign(query, { text, values, name });
  }
}

/**
 * Every query of a client or a pool ends in `Query.submit`. Cursors and streams are other classes, or have no callback.
 */
export const pg: Driver = (given) => {
  if (!hasMethods(given, 'Client', 'Pool')) return undefined;
  const queries = ownerOf('pg', propertyOf(given, 'Query', 'prototype'), 'submit', 'handleDataRow');
  const clients = ownerOf('pg', propertyOf(given, 'Client', 'prototype'), 'query');
  const pools = ownerOf('pg', propertyOf(given, 'Pool', 'prototype'), 'query');
  return {
    name: 'pg',
    anchor: queries,
    patch: watching('postgres', (watcher) => [
      watcher.announceCalls(pools, 'query'),
      watcher.announceCalls(clients, 'query'),
      patch<PgQuery>(queries, 'submit', function (submit, [given]) {
        const connection = given as Connection;
        const { name, values = [] } = this;
        const prepared = name && (connection.parsedStatements[name] ?? connection.submittedNamedStatements?.[name]);
        // A prepared statement can be run by its name alone.
        const text = this.text ?? prepared;
        const watched = watcher.watch(text);
        if (!watched || !this.callback || this.listenerCount('row') > 0) return submit.call(this, connection);
        watched.locate();
        follow(this, watched);
        // A query that pg will refuse goes as it is.
        const widened = (prepared || text) === text && Array.isArray(values) && watched.widened(values);
        if (!widened) return submit.call(this, connection);
        watched.page = widened.page;
        return submitWidened(this, connection, widened, prepared, submit);
      }),
    ]),
  };
};

import type { Result } from '../results/result';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, patch, propertyOf } from './patch';
import { mayBeRounded } from './postgres-types';
import { type SentQuery, watching } from './sql-watcher';

type Texts = readonly (string | null)[];

interface PgResult {
  readonly rows: unknown[];
  readonly fields: readonly { readonly name: string; readonly format: string; readonly dataTypeID: number }[];
}

interface PgQuery {
  readonly text?: string;
  readonly name?: string;
  callback?: (error: unknown, results?: PgResult | PgResult[]) => void;
  handleDataRow(message: { readonly fields: Texts }): void;
  listenerCount(event: string): number;
  emit(event: string, ...args: unknown[]): boolean;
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
      if (all.length > 0 && !watched.isReorderedByServer) watched.reorder(resultsOf(all, texts));
      if (query.listenerCount('row') > 0) {
        for (const result of all) for (const row of result.rows) emit.call(query, 'row', row, result);
      }
    } catch (thrown) {
      return callback!.call(query, thrown);
    }
    callback!.call(query, error, results);
  };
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
      patch<PgQuery>(
        queries,
        'submit',
        (submit) =>
          function (connection) {
            // A prepared statement can be run by its name alone.
            const watched = watcher.watch(this.text ?? propertyOf(connection, 'parsedStatements', String(this.name)));
            if (watched && this.callback && this.listenerCount('row') === 0) {
              watched.locate();
              follow(this, watched);
            }
            return submit.call(this, connection);
          },
      ),
    ]),
  };
};

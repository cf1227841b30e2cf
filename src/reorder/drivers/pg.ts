import type { Result } from '../results/result';
import { announceCalls } from './announce';
import { type Driver, unknownInsides, type Watched } from './driver';
import { hasMethods, ownerOf, patch, propertyOf } from './patch';

type Texts = readonly (string | null)[];

interface PgResult {
  readonly rows: unknown[];
  readonly fields: readonly { readonly name: string; readonly format: string }[];
}

interface PgQuery {
  readonly text?: string;
  readonly name?: string;
  callback?: (error: unknown, results?: PgResult | PgResult[]) => void;
  handleDataRow(message: { readonly fields: Texts }): void;
  listenerCount(event: string): number;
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
      // pg decodes binary values as UTF-8, which makes different ones alike.
      keysOf: (column) => (fields[column]!.format === 'binary' ? undefined : (row) => texts![start + row]![column]),
    };
  });
  if (texts && (texts.length !== count || (count > 0 && !texts[0]))) throw unknownInsides('pg', 'text for each row');
  return adapted;
}

function follow(query: PgQuery, watched: Watched): void {
  const { callback, handleDataRow } = query;
  const texts: Texts[] | undefined = watched.plan.hasKeys ? [] : undefined;
  if (texts) {
    query.handleDataRow = (message) => {
      texts.push(message.fields);
      handleDataRow.call(query, message);
    };
  }
  query.callback = (error, results) => {
    try {
      if (!error && results) watched.reorder(resultsOf(Array.isArray(results) ? results : [results], texts));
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
  const pools = ownerOf('pg', propertyOf(given, 'Pool', 'prototype'), 'query');
  return {
    dialect: 'postgres',
    anchor: queries,
    patch: (hooks) => [
      announceCalls(pools, 'query', hooks),
      patch<PgQuery>(
        queries,
        'submit',
        (submit) =>
          function (connection) {
            // A prepared statement can be run by its name alone.
            const watched = hooks.watch(this.text ?? propertyOf(connection, 'parsedStatements', String(this.name)));
            if (watched && this.callback && this.listenerCount('row') === 0) {
              watched.locate();
              follow(this, watched);
            }
            return submit.call(this, connection);
          },
      ),
    ],
  };
};

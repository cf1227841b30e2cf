import { patch } from '../../shared/patch';
import type { Path, Result } from '../results/result';
import { mayGatherLists } from '../sql/functions';
import { type Driver, unknownInsides } from './driver';
import { hasMethods, ownerOf, propertyOf } from './insides';
import { binaryKeyOf, isRounded, type MysqlField, type SentRow, textKeyOf } from './mysql-row';
import { type SentQuery, type SqlWatcher, watching } from './sql-watcher';

type Fields = readonly MysqlField[];

interface Packet {
  readonly buffer: Buffer;
  readonly offset: number;
  isEOF(): boolean;
}

/** Marks the options of a statement that we prepare. */
const IS_WIDENED = Symbol('orderless');

interface Connection {
  readonly config: { readonly pipelining?: unknown };
  prepare(options: object, done: (error: unknown, statement: { readonly query: string }) => void): void;
}

interface Command {
  sql?: string;
  /** The text of a command that prepares. */
  readonly query?: string;
  /** What is sent if the connection's `sql_mode` changes first. */
  readonly _sqlForOtherMode?: string | null;
  /** Only a prepared statement's command has these keys. */
  statement?: { readonly query: string };
  parameters?: readonly unknown[] | undefined;
  readonly options?: { readonly nestTables?: boolean | string; readonly [IS_WIDENED]?: true };
  useCache?: boolean;
  /** The method that will read the next packet. */
  readonly next: unknown;
  readonly row: unknown;
  execute(packet: Packet | undefined, connection: unknown): unknown;
  onResult?: (...args: [error: unknown, rows?: unknown[], fields?: unknown[]]) => void;
}

function nestedPathTo(column: number, fields: Fields, nestTables: true | string): Path | undefined {
  const pathOf = ({ table, name }: MysqlField): Path =>
    nestTables === true ? [table, name] : [table + nestTables + name];
  const path = pathOf(fields[column]!);
  return fields.filter((field) => String(pathOf(field)) === String(path)).length === 1 ? path : undefined;
}

/** The result of one statement. `sent` has the rows as the server sent them, if ties are looked for. */
function resultOf(command: Command, rows: unknown[], fields: Fields, sent: readonly SentRow[] | undefined): Result {
  if (sent && sent.length !== rows.length) throw unknownInsides('mysql2', 'packet for each row');
  const nestTables = !Array.isArray(rows[0]) && command.options?.nestTables;
  const keyOf = 'statement' in command ? binaryKeyOf : textKeyOf;
  return {
    rows,
    columns: () => fields.map(({ name }) => name),
    pathTo: nestTables ? (column) => nestedPathTo(column, fields, nestTables) : undefined,
    keysOf: (column) => (isRounded(fields[column]!) ? undefined : (row) => keyOf(sent![row]!, column, fields)),
  };
}

/** Several statements give a list of rows, and a list of fields, for each. A write has no fields. */
function resultsOf(command: Command, rows: unknown[], fields: unknown[], sent?: SentRow[]): (Result | undefined)[] {
  if ((fields[0] as MysqlField | undefined)?.name !== undefined)
    return [resultOf(command, rows, fields as Fields, sent)];
  return (fields as (Fields | undefined)[]).map((ownFields, at) => {
    const ownRows = rows[at] as unknown[];
    return ownFields && resultOf(command, ownRows, ownFields, sent?.splice(0, ownRows.length));
  });
}

function recordRows(command: Command): SentRow[] {
  const { execute } = command;
  const sent: SentRow[] = [];
  command.execute = (packet, connection) => {
    if (packet && command.next === command.row && !packet.isEOF()) {
      sent.push({ bytes: packet.buffer, start: packet.offset });
    }
    return execute.call(command, packet, connection);
  };
  return sent;
}

/** For each connection that has prepared a statement, whether it has changed its database since. */
const hasSwitched = new WeakMap<Connection, boolean>();
const USE = /(?:^|[;/\n])[ \t]*use\b/i;

function widen(command: Command, connection: Connection, watched: SentQuery): void {
  const { text } = watched;
  const widened = watched.widened(command.parameters);
  if (!widened || (command._sqlForOtherMode ?? text) !== text) return;
  const send = (changes: Partial<Command>): void => {
    Object.assign(command, changes);
    watched.page = widened.page;
  };
  if (!('statement' in command)) send({ sql: widened.text });
  else if (widened.text === text) send({ parameters: widened.values });
  // The other text is prepared just before the command's turn. In a pipeline, the command would not wait for that.
  // A statement keeps the database in which it was prepared, so after a USE the two could read different tables.
  else if (!connection.config.pipelining && !hasSwitched.get(connection)) {
    connection.prepare({ sql: widened.text, [IS_WIDENED]: true }, (error, statement) => {
      if (!error) send({ statement, parameters: widened.values });
    });
  }
}

/** A quick test that is true for each text with a limit, and each that sets a level of isolation. */
const MUST_BE_READ_NOW = /limit|isolation/i;

/**
 * mysql2 writes values into the text, so most texts are new, and reading one costs more than reordering. It is put off
 * until there is a result that might move, unless it has a limit or the user's line is wanted.
 */
function follow(command: Command, connection: Connection, text: string, watcher: SqlWatcher): void {
  const { onResult } = command;
  const located = watcher.isRecording() || MUST_BE_READ_NOW.test(text) ? watcher.watch(text) : undefined;
  located?.locate();
  if (located) widen(command, connection, located);
  const sent = recordRows(command);
  command.onResult = (...args) => {
    const [error, rows, fields] = args;
    try {
      const mayMove = !error && rows && fields && (rows.length > 1 || located?.page || mayGatherLists(text));
      const watched = mayMove && (located ?? watcher.watch(text));
      if (watched) watched.reorder(resultsOf(command, rows, fields, watched.plan.hasKeys ? sent : undefined));
    } catch (thrown) {
      return onResult!.call(command, thrown);
    }
    onResult!.apply(command, args);
  };
}

/** `mysql2/promise` does not export the classes. A pool yields them, and with a stream of ours it opens no socket. */
function samplesOf(driver: unknown): { pool: unknown; connection: unknown } {
  const stream = { on: () => stream, once: () => stream };
  const made = (driver as { createPool(config: object): unknown }).createPool({ stream, connectTimeout: 0 });
  const pool = (propertyOf(made, 'pool') ?? made) as { getConnection?(done: () => void): void };
  pool.getConnection?.(() => {});
  return {
    pool,
    connection: (propertyOf(pool, '_allConnections') as { get?(at: number): unknown } | undefined)?.get?.(0),
  };
}

/** Every query, by callback or promise, pooled or prepared, passes `addCommand`. A stream has no `onResult`. */
export const mysql2: Driver = (given) => {
  // The `mysql` and `mariadb` packages have a `createPool` too.
  if (!hasMethods(given, 'createPool', 'setMaxParserCache')) return undefined;
  const { pool, connection } = samplesOf(given);
  const connections = ownerOf('mysql2', connection, 'addCommand');
  const pools = ownerOf('mysql2', pool, 'query', 'execute');
  return {
    name: 'mysql2',
    anchor: connections,
    patch: watching('mysql', (watcher) => [
      watcher.announceCalls(pools, 'query'),
      watcher.announceCalls(pools, 'execute'),
      patch<Connection>(connections, 'addCommand', function (addCommand, [added]) {
        const command = added as Command;
        const text = command.sql ?? command.statement?.query;
        if (command.query && !hasSwitched.has(this)) hasSwitched.set(this, false);
        if (hasSwitched.has(this) && USE.test(text ?? '')) hasSwitched.set(this, true);
        if (command.onResult && typeof text === 'string' && watcher.hooks.isOn()) follow(command, this, text, watcher);
        // It may still set a level of isolation.
        else watcher.watch(text);
        // Unless it is cached, the server keeps one more statement each time.
        if (command.options?.[IS_WIDENED]) command.useCache = true;
        return addCommand.call(this, command);
      }),
    ]),
  };
};

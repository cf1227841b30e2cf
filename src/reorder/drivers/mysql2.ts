import type { Path, Result } from '../results/result';
import { announceCalls } from './announce';
import { type Driver, unknownInsides, type Watched } from './driver';
import { binaryColumnOf, isRounded, type MysqlField, textColumnOf } from './mysql-row';
import { hasMethods, ownerOf, patch, propertyOf } from './patch';

type Fields = readonly MysqlField[];

interface Packet {
  readonly buffer: Buffer;
  readonly offset: number;
  readonly end: number;
  isEOF(): boolean;
}

interface Command {
  readonly sql?: string;
  /** Only a prepared statement's command has this key. */
  readonly statement?: { readonly query: string };
  readonly options?: { readonly nestTables?: boolean | string };
  /** The method that will read the next packet. */
  readonly next: unknown;
  readonly row: unknown;
  execute(packet: Packet | undefined, connection: unknown): unknown;
  onResult?: (...args: [error: unknown, rows?: unknown, fields?: unknown]) => void;
}

function nestedPathTo(column: number, fields: Fields, nestTables: true | string): Path | undefined {
  const pathOf = ({ table, name }: MysqlField): Path =>
    nestTables === true ? [table, name] : [table + nestTables + name];
  const path = pathOf(fields[column]!);
  return fields.filter((field) => String(pathOf(field)) === String(path)).length === 1 ? path : undefined;
}

/** `sent` has the rows of all the statements as the server sent them, if ties are looked for. */
function resultsOf(
  command: Command,
  rows: unknown,
  fields: unknown,
  sent: string[] | undefined,
): (Result | undefined)[] {
  // Several statements give a list of rows, and a list of fields, for each. A write has no fields.
  const isOne = !Array.isArray(fields) || propertyOf(fields[0], 'name') !== undefined;
  const [allRows, allFields] = (isOne ? [[rows], [fields]] : [rows, fields]) as [unknown[][], (Fields | undefined)[]];
  const nestTables = command.options?.nestTables;
  const columnOf = 'statement' in command ? binaryColumnOf : textColumnOf;
  let count = 0;
  const results = allFields.map((own, at): Result | undefined => {
    if (!own) return undefined;
    const start = count;
    const ownRows = allRows[at]!;
    count += ownRows.length;
    return {
      rows: ownRows,
      columns: () => own.map(({ name }) => name),
      pathTo: nestTables && !Array.isArray(ownRows[0]) ? (column) => nestedPathTo(column, own, nestTables) : undefined,
      keysOf: (column) => (isRounded(own[column]!) ? undefined : (row) => columnOf(sent![start + row]!, column, own)),
    };
  });
  if (sent && sent.length !== count) throw unknownInsides('mysql2', 'packet for each row');
  return results;
}

function follow(command: Command, watched: Watched): void {
  const { execute, onResult } = command;
  const sent: string[] | undefined = watched.needsKeys ? [] : undefined;
  if (sent) {
    command.execute = (packet, connection) => {
      if (packet && command.next === command.row && !packet.isEOF()) {
        sent.push(packet.buffer.toString('latin1', packet.offset, packet.end));
      }
      return execute.call(command, packet, connection);
    };
  }
  command.onResult = (...args) => {
    try {
      if (!args[0]) watched.reorder(resultsOf(command, args[1], args[2], sent));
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
    dialect: 'mysql',
    anchor: connections,
    patch: (hooks) => [
      announceCalls(pools, 'query', hooks),
      announceCalls(pools, 'execute', hooks),
      patch(
        connections,
        'addCommand',
        (addCommand) =>
          function (added) {
            const command = added as Command;
            const watched = command.onResult && hooks.watch(command.sql ?? command.statement?.query);
            watched?.locate();
            if (watched) follow(command, watched);
            return addCommand.call(this, command);
          },
      ),
    ],
  };
};

import { UsageError } from '../../shared/errors';
import { describeKind } from '../../shared/kinds';
import { betterSqlite3 } from './better-sqlite3';
import type { Driver, Found } from './driver';
import { mongodb } from './mongodb';
import { mysql2 } from './mysql2';
import { nodeSqlite } from './node-sqlite';
import { pg } from './pg';
import { pglite } from './pglite';
import { postgresJs } from './postgres-js';

const DRIVERS: readonly Driver[] = [pg, pglite, betterSqlite3, nodeSqlite, mysql2, postgresJs, mongodb];

export function findDriver(given: unknown): Found {
  for (const driver of DRIVERS) {
    const found = driver(given);
    if (found) return found;
  }
  throw new UsageError(
    [
      `reorderRows takes a database driver. Received ${describeKind(given)}. Hand it one of these:`,
      "  pg            import pg from 'pg'",
      "  PGlite        import { PGlite } from '@electric-sql/pglite'",
      "  Database      import Database from 'better-sqlite3'",
      "  DatabaseSync  import { DatabaseSync } from 'node:sqlite'",
      "  mysql         import mysql from 'mysql2', or from 'mysql2/promise'",
      '  sql           const sql = postgres(url), of postgres.js',
      "  mongodb       import mongodb from 'mongodb', or mongoose from 'mongoose'",
    ].join('\n'),
  );
}

// Starts a PostgreSQL, a MySQL and a MongoDB on 127.0.0.1, each with new data in a temporary folder.
import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { MongoClient } from 'mongodb';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { eventually } from '../../src/assertions/flakes/eventually';
import { freePorts, serverGroup } from '../support/servers';

const NOBODY = 65534;
const host = '127.0.0.1';

function findProgram(name) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(existsSync);
  if (found) return found;
  throw new Error(
    `${name} is not on PATH. These tests need PostgreSQL, MySQL, MongoDB and Node 24:\n` +
      '  micromamba create -y -p A -c conda-forge postgresql, and so for mysql-server in B, mongodb in C and nodejs=24 in D\n' +
      '  PATH=A/bin:B/bin:C/bin:D/bin:$PATH npm run test:databases',
  );
}

/** Resolves with the settings for a client of each, and a function that stops them. */
export async function startServers() {
  const [initdb, postgres, mysqld, mongod] = ['initdb', 'postgres', 'mysqld', 'mongod'].map(findProgram);
  const [postgresPort, mysqlPort, mongoPort] = await freePorts(3);
  const folder = mkdtempSync(join(tmpdir(), 'orderless-databases-'));
  // No server runs as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...user };
  const servers = serverGroup(options);
  const settings = {
    postgres: { host, port: postgresPort, user: 'postgres' },
    mysql: { host, port: mysqlPort, user: 'root' },
    mongodb: { host, port: mongoPort },
  };
  async function stop() {
    await servers.stop();
    rmSync(folder, { recursive: true, force: true });
  }
  async function connect() {
    const client = new pg.Client(settings.postgres);
    await client.connect();
    await client.end();
    await (await mysql.createConnection(settings.mysql)).end();
    await (await MongoClient.connect(`mongodb://${host}:${mongoPort}`, { serverSelectionTimeoutMS: 500 })).close();
    return true;
  }

  try {
    const mysqlFlags = [
      '--no-defaults',
      `--datadir=${folder}/mysql`,
      '--innodb-flush-log-at-trx-commit=0',
      '--skip-log-bin',
    ];
    const run = promisify(execFile);
    await run('mkdir', ['mongodb'], options);
    servers.start(mongod, ['--dbpath=mongodb', `--bind_ip=${host}`, `--port=${mongoPort}`, '--nounixsocket']);
    await Promise.all([
      run(
        initdb,
        ['-D', 'postgres', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
        options,
      ),
      run(mysqld, [...mysqlFlags, '--initialize-insecure'], options),
    ]);
    servers.start(postgres, ['-D', 'postgres', '-h', host, '-p', String(postgresPort), '-k', folder, '-F'], 'QUIT');
    servers.start(mysqld, [
      ...mysqlFlags,
      `--bind-address=${host}`,
      `--port=${mysqlPort}`,
      `--socket=${folder}/mysql.sock`,
      '--mysqlx=OFF',
    ]);
    await eventually(connect, { timeout: 120_000, interval: 250, signal: servers.signal });
    return { settings, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Vitest's global set-up. */
export async function setup(project) {
  const { settings, stop } = await startServers();
  project.provide('servers', settings);
  return stop;
}

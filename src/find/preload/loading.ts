// Reaches every copy of every driver. When a module loader reads a driver's entry file, a line is added to the text
// that hands the module to us. The loaders of Node, Jest and Vitest all read through `fs`.
// `module.registerHooks` is not used, since on Node 22 it breaks loaders such as tsx.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { patch } from '../../shared/patch';
import { DRIVER_PACKAGES } from '../drivers';
import type { Emit } from '../protocol';

const HAND_OVER = 'orderless.find.handOver';
const ENTRIES = new Set(Object.values(DRIVER_PACKAGES).flatMap(({ entries }) => entries));
const ENTRY_NAME = /(?:index\.c?js|promise\.js)$/;
/** Whatever else reads a driver's file, such as a script that copies it, must get it as it is. */
const LOADER = /node:internal\/modules\/|\/(?:jest-runtime|@jest\/transform|vitest|vite-node|tsx)\/(?:build|dist)\//;

const { existsSync, readFileSync } = fs;

function packageOfEntry(path: string): string | undefined {
  for (const entry of ENTRIES) {
    // A package can be installed under any name, so its folder tells nothing.
    const manifest = path.endsWith(`/${entry}`) && `${path.slice(0, -entry.length)}package.json`;
    if (!manifest || !path.includes('/node_modules/') || !existsSync(manifest)) continue;
    const { name } = JSON.parse(readFileSync(manifest, 'utf8').trim());
    if (DRIVER_PACKAGES[name]?.entries?.includes(entry)) return name;
  }
  return undefined;
}

/** Gives a function that adds the line, if the file is a driver's entry. */
function lineFor(file: unknown): ((text: unknown) => unknown) | undefined {
  const name = String(file).replace(/\?.*/, '');
  if (!ENTRY_NAME.test(name)) return undefined;
  const path = name.startsWith('file:') ? fileURLToPath(name) : name;
  const found = packageOfEntry(path);
  if (!found || !isCalledByLoader()) return undefined;
  return (source) => {
    const text = String(source);
    const isEsm = /(?:^|;)export[ {]/m.test(text);
    const self = isEsm ? `import * as orderlessSelf from './${posix.basename(path)}';` : '';
    const call = `globalThis.process?.[Symbol.for('${HAND_OVER}')]?.('${found}', ${isEsm ? 'orderlessSelf' : 'module.exports'}, globalThis);`;
    const changed = `${text}\n;${self}${call}\n`;
    return typeof source === 'string' ? changed : Buffer.from(changed);
  };
}

function isCalledByLoader(): boolean {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { stackTraceLimit: 10, prepareStackTrace: (_: Error, sites: NodeJS.CallSite[]) => sites });
  const sites = new Error().stack as unknown as NodeJS.CallSite[];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const files = sites.map((site) => site.getFileName() ?? '');
  const caller = files.find((file) => file !== __filename) ?? '';
  // Vite reads the files that Vitest inlines, but also those that it bundles.
  return LOADER.test(caller) || (process.env.VITEST !== undefined && caller.includes('/vite/dist/'));
}

function addLines(): void {
  patch(fs, 'readFileSync', (call, args) => {
    const add = lineFor(args[0]);
    return add ? add(call(...args)) : call(...args);
  });
  patch(fs.promises, 'readFile', (call, args) => {
    const add = lineFor(args[0]);
    return add ? (call(...args) as Promise<unknown>).then(add) : call(...args);
  });
}

/** node:sqlite has no file. It is handed over when its first statement is prepared. */
function watchNodeSqlite(attach: (driver: () => unknown) => void): void {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const sqlite = process.getBuiltinModule?.('node:sqlite') as { DatabaseSync: { prototype: object } } | undefined;
  process.emitWarning = emitWarning;
  if (!sqlite) return;
  let isAttached = false;
  patch<{ prepare(...args: unknown[]): unknown }>(sqlite.DatabaseSync.prototype, 'prepare', function (prepare, args) {
    if (isAttached) return prepare.apply(this, args);
    isAttached = true;
    attach(() => sqlite.DatabaseSync);
    return this.prepare(...args);
  });
}

export function watchDriverLoads(enter: (realm: typeof globalThis) => unknown, emit: Emit): void {
  function attach(driver: () => unknown): void {
    try {
      // Most processes load no driver, and need not load the library.
      createRequire(__filename)('./reorder.cjs').reorderRows(driver());
    } catch (error) {
      emit({ type: 'unpatched', message: (error as Error).message.split('\n')[0]! });
    }
  }
  function handOver(name: string, exported: Record<string, unknown>, realm: typeof globalThis): void {
    enter(realm);
    attach(() => DRIVER_PACKAGES[name]!.driverOf(exported));
  }
  Object.assign(process, { [Symbol.for(HAND_OVER)]: handOver });
  addLines();
  watchNodeSqlite(attach);
}

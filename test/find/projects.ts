// Projects for `orderless find` to run in. They are folders inside one installation, since installing takes long.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { copyBuildInto, ENVIRONMENT, ROOT, writeFiles } from '../support/project';

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'orderless-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A new folder with these files, inside `parent`, whose packages it can use. */
export function projectIn(parent, files) {
  const folder = mkdtempSync(join(parent, 'project-'));
  const temporary = mkdtempSync(join(parent, 'temporary-'));
  const write = (texts) => writeFiles(folder, texts);
  write({ 'package.json': {}, ...files });
  const bins = [folder, parent].map((one) => join(one, 'node_modules/.bin'));
  const PATH = [...bins, dirname(process.execPath), process.env.PATH].join(delimiter);
  const quiet = {
    NO_COLOR: '1',
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
    NO_UPDATE_NOTIFIER: '1',
    npm_config_update_notifier: 'false',
  };
  const env = { ...ENVIRONMENT, ...quiet, PATH, TMPDIR: temporary };

  function start([command, ...args]) {
    const child = spawn(command, args, { cwd: folder, env });
    const printed = { stdout: '', stderr: '' };
    for (const name of Object.keys(printed))
      child[name].on('data', (data) => Object.assign(printed, { [name]: printed[name] + data }));
    return { child, printed, ended: once(child, 'close').then(([status]) => ({ status, ...printed })) };
  }
  const run = (command) => start(command).ended;

  return {
    folder,
    write,
    start,
    run,
    async succeed(command) {
      const { status, stdout, stderr } = await run(command);
      if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stdout}${stderr}`);
      return stdout;
    },
    /** `found` has, for each query that is blamed, the names of its tests. */
    async find(...args) {
      const json = join(temporary, 'report.json');
      rmSync(json, { force: true });
      const ending = await run(['orderless', 'find', '--json', json, ...args]);
      const report = existsSync(json) ? JSON.parse(readFileSync(json, 'utf8')) : undefined;
      const found = report?.findings.map(({ queries, tests }) => [
        queries
          .map(({ source }) => source)
          .sort()
          .join(' + '),
        namesOf(tests),
      ]);
      return { ...ending, report, found: found && Object.fromEntries(found) };
    },
    /** The project's files with their contents, and what `find` has left in the temporary folder. */
    traces() {
      const own = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const paths = own
        .map((entry) => join(entry.parentPath, entry.name))
        .filter((path) => !path.includes('node_modules'));
      const hashed = paths.map((path) => `${path} ${createHash('md5').update(readFileSync(path)).digest('hex')}`);
      return [...hashed.sort(), ...readdirSync(temporary).filter((name) => name.startsWith('orderless'))];
    },
  };
}

export function isRunning(pid) {
  // A process whose parent is gone may stay listed, as a zombie.
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

export const namesOf = (tests) =>
  tests
    .map(({ name }) => name)
    .sort()
    .join(', ');

export async function packInto(folder) {
  const packing = ['npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder, ROOT];
  return join(folder, JSON.parse(await projectIn(folder, {}).succeed(packing))[0].filename);
}

/** A folder in which these packages are installed from the registry. */
export async function installation(parent, packages) {
  const project = projectIn(parent, {});
  await project.succeed(['npm', 'install', '--save-dev', '--no-audit', '--no-fund', '--prefer-offline', ...packages]);
  return project.folder;
}

/** A folder with a copy of the build installed, and the packages of these folders of the checkout linked in. */
export function linkedInstallation(...folders) {
  const modules = join(scratchFolder(), 'node_modules');
  copyBuildInto(modules);
  mkdirSync(join(modules, '.bin'));
  symlinkSync('../orderless/dist/find.cjs', join(modules, '.bin/orderless'));
  for (const from of folders.map((folder) => join(ROOT, folder, 'node_modules'))) {
    const names = [
      ...readdirSync(from).filter((name) => name[0] !== '.'),
      ...readdirSync(join(from, '.bin')).map((name) => `.bin/${name}`),
    ];
    for (const name of names) if (!existsSync(join(modules, name))) symlinkSync(join(from, name), join(modules, name));
  }
  return dirname(modules);
}

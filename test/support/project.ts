// Throwaway projects outside the checkout, in which real runners are started.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const readProjectFile = (path) => readFileSync(join(ROOT, path), 'utf8');

export function codeBlocks(path, language) {
  return [...readProjectFile(path).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm'))].map(
    (match) => match[1],
  );
}

/** The configuration that the README gives, under the file name in its first line. */
export function readmeConfig(name) {
  return { [name]: codeBlocks('README.md', 'js').find((block) => block.startsWith(`// ${name}\n`)) };
}

/** What npm and Vitest set for their own children would change how a fresh project behaves. */
export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(?:npm_(?:package|lifecycle|command|config_local_prefix)|VITEST|NODE_ENV$|(?:FORCE|NO)_COLOR$)/.test(name),
  ),
);

/** What is not text is written as JSON. */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
}

export function copyBuildInto(modules) {
  for (const path of ['dist', 'package.json'])
    cpSync(join(ROOT, path), join(modules, 'orderless', path), { recursive: true });
}

/** A folder that is removed when the current test ends. */
export function emptyProject(node = process.execPath) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'orderless-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const PATH = [join(folder, 'node_modules/.bin'), dirname(node), process.env.PATH].join(delimiter);
  return {
    folder,
    write: (files) => writeFiles(folder, files),
    run([command, ...args], env = { NO_COLOR: '1' }) {
      const result = spawnSync(command, args, {
        cwd: folder,
        env: { ...ENVIRONMENT, PATH, ...env },
        encoding: 'utf8',
        timeout: 500_000,
      });
      return { status: result.status, output: `${result.stdout}${result.stderr}${result.error ?? ''}` };
    },
    succeed(command) {
      const { status, output } = this.run(command);
      if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${output}`);
      return output;
    },
  };
}

/** A project with a copy of the build installed, and the checkout's other packages linked in. */
export function linkedProject(files) {
  const project = emptyProject();
  const modules = join(project.folder, 'node_modules');
  copyBuildInto(modules);
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((entry) => !entry.startsWith('.vite'))) {
    symlinkSync(join(ROOT, 'node_modules', name), join(modules, name));
  }
  project.write({ 'package.json': {}, ...files });
  return project;
}

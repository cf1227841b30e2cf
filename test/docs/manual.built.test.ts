import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { codeBlocks, linkedProject, ROOT, readmeConfig, readProjectFile } from '../support/project';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const runExample = (name) => execFileSync(process.execPath, [join(ROOT, 'docs/examples', name)], { encoding: 'utf8' });

function asTest(block) {
  const imports = block.match(/^import .*$/gm) ?? [];
  const body = block.replace(/^import .*$/gm, '');
  return ["import { expect, test, vi } from 'vitest';", ...imports, `test('example', async () => {${body}});`].join(
    '\n',
  );
}

test('every js block in the manual runs', () => {
  const files = PAGES.flatMap((page) =>
    codeBlocks(page, 'js')
      .filter((block) => !/^\/\/ \S+\.config\.js/.test(block))
      .map((block, index) => [`${page}.${index}.test.js`, asTest(block)]),
  );
  const project = linkedProject({ ...readmeConfig('vitest.config.js'), ...Object.fromEntries(files) });
  expect(project.succeed(['vitest', 'run', '--testTimeout=120000'])).toMatch(
    new RegExp(`Tests +${files.length} passed`),
  );
});

const packing = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
  cwd: ROOT,
  encoding: 'utf8',
});
const packed = JSON.parse(packing)[0].files.map(({ path }) => path);

test.each([...PAGES, 'CHANGELOG.md'])('the links in %s lead to files in the tarball', (page) => {
  const links = [...readProjectFile(page).matchAll(/\]\(([\w./-]+)[)#]/g)].map((match) => match[1]);
  expect(links.filter((link) => !packed.includes(join(dirname(page), link)))).toEqual([]);
});

test.each(readdirSync(join(ROOT, 'docs/examples')))('the example %s runs to its end', (name) => {
  expect(runExample(name)).toMatch(/\w/);
});

test("the demo prints the README's report, and is green once the query is cured", () => {
  const output = execFileSync(process.execPath, ['docs/demo/run.js'], { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' });
  expect(output).toContain(codeBlocks('README.md', 'console')[0]);
  expect(output).toContain('No test was found to rely on an order.');
});

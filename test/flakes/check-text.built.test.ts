// The text of a check as real runners and their coverage tools leave it.
import { expect, test } from 'vitest';
import { linkedProject } from '../support/project';
import { MODULE, suite } from './checks';

const files = (runner, extension) => ({
  [`module.${extension}`]: MODULE,
  [`suite.${extension}`]: suite({ expect: runner, orderless: 'orderless', module: `./module.${extension}` }),
  'a.test.js': `import { expect, test } from '${runner}';
    import { misjudged } from './suite.${extension}';
    test('reads', async () => expect(await misjudged()).toEqual([]));`,
});

test('Node runs every check as it was typed', () => {
  const project = linkedProject({ ...files('expect', 'js'), 'package.json': { type: 'module' } });
  const script = "console.log(await (await import('./suite.js')).misjudged())";
  expect(project.succeed(['node', '--input-type=module', '-e', script])).toBe('[]\n');
});

test.each([
  ['JavaScript', 'js', []],
  ['TypeScript, with coverage', 'ts', ['--coverage']],
])('Vitest on %s', (_, extension, args) => {
  expect(linkedProject(files('vitest', extension)).succeed(['vitest', 'run', ...args])).toMatch(/Tests +1 passed/);
});

test("Jest with Babel, and Istanbul's counters in every check", () => {
  const project = linkedProject({
    ...files('@jest/globals', 'js'),
    'jest.config.json': { transform: { '\\.js$': './transform.cjs' } },
    // TypeScript turns the imports into `require`. Babel then prints the code anew, and adds the counters.
    'transform.cjs': `const babel = require('babel-jest').createTransformer();
      const compilerOptions = { module: 'commonjs', target: 'es2022', esModuleInterop: true };
      const compile = (source) => require('typescript').transpileModule(source, { compilerOptions }).outputText;
      module.exports = { canInstrument: true, process: (source, ...rest) => babel.process(compile(source), ...rest) };`,
  });
  expect(project.succeed(['jest', '--coverage', '--no-cache'])).toMatch(/suite\.js +\| +\d[\s\S]*Tests: +1 passed/);
});

test("Jest with Babel's preset for old targets, and coverage", () => {
  const project = linkedProject({
    ...files('@jest/globals', 'js'),
    'babel.config.json': { presets: ['@babel/preset-env'], ignore: ['**/dist/*'] },
  });
  expect(project.succeed(['jest', '--coverage', '--no-cache'])).toMatch(/suite\.js +\| +\d[\s\S]*Tests: +1 passed/);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linkedProject, readmeConfig } from '../../support/project';
import { expectFormsShown, fixture } from '../../support/suites';

test('a form shows what it expected in Jest after expect.extend(matchers), with no globals', () => {
  const imports = `const { expect, test } = require('@jest/globals');
    expect.extend(require('orderless/matchers').matchers);`;
  const project = linkedProject({ 'a.test.js': imports + fixture('failing-forms.js') });
  expectFormsShown(project.run(['jest', '--injectGlobals=false']).output);
});

test("a form shows what it expected with Jest's expect package alone", () => {
  const imports = `import { test } from 'node:test';
    import { expect } from 'expect';
    import { matchers } from 'orderless/matchers';
    expect.extend(matchers);`;
  const project = linkedProject({ 'a.mjs': imports + fixture('failing-forms.js') });
  expectFormsShown(project.run(['node', '--test-reporter=spec', 'a.mjs']).output);
});

test("in Jest, a snapshot's property matcher is stored as before unless that hid its arguments, and -u mends those", () => {
  const source = `test('a', () => expect({ ids: [2, 1] }).toMatchSnapshot({ ids: expect.unorderedEqual([1, 2]) }));
    test('c', () => expect({ ids: [1, 2] }).toMatchSnapshot({ ids: expect.containsAll(new Set([2, 1])) }));
    test('b', () => expect({ rows: [{ id: 1 }] }).toMatchSnapshot({ rows: expect.containsAll([{ id: 1 }]) }));`;
  const entry = (name, line) => `exports[\`${name} 1\`] = \`\n{\n  ${line},\n}\n\`;\n`;
  const project = linkedProject({
    ...readmeConfig('jest.config.js'),
    'a.test.js': source,
    '__snapshots__/a.test.js.snap': [
      '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n',
      entry('a', '"ids": unorderedEqual<1,2>'),
      entry('b', '"rows": containsAll<[object Object]>'),
      entry('c', '"ids": containsAll<Set [1, 2]>'),
    ].join('\n'),
  });
  expect(project.run(['jest']).output).toContain('1 failed, 2 passed');
  project.succeed(['jest', '-u']);
  expect(readFileSync(`${project.folder}/__snapshots__/a.test.js.snap`, 'utf8')).toContain('containsAll<[{ id: 1 }]>');
});

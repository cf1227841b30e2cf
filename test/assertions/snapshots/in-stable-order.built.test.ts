import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linkedProject } from '../../support/project';

const SOURCE = `const { inStableOrder } = require('orderless');
  class Person {
    constructor(name, alias) { Object.assign(this, { name, alias }); }
    toJSON() { return { name: this.name }; }
  }
  const people = [new Person('ada', 'z'), new Person('bob', 'y')];
  test('models', () => expect(inStableOrder(people)).toMatchSnapshot());
  test('copies', () => expect(inStableOrder(people.map((person) => ({ ...person })))).toMatchSnapshot());
  test('headers', () => expect(inStableOrder(new Headers({ 'x-vault-token': 'hunter2' }))).toMatchSnapshot());`;

const row = (start, alias, name) => `  ${start}\n    "alias": "${alias}",\n    "name": "${name}",\n  },\n`;
const rows = (start) => `[\n${row(start, 'y', 'bob')}${row(start, 'z', 'ada')}]`;
const entry = (name, text) => `exports[\`${name} 1\`] = \`\n${text}\n\`;\n`;

test('a snapshot from 0.3.0 that holds hidden text fails until -u masks it, and one of plain copies still checks it', () => {
  const project = linkedProject({
    'a.test.js': SOURCE,
    '__snapshots__/a.test.js.snap': [
      '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n',
      entry('copies', rows('{')),
      entry('headers', 'Headers {\n  "x-vault-token": "hunter2",\n}'),
      entry('models', rows('Person {')),
    ].join('\n'),
  });
  expect(project.run(['jest']).output).toContain('2 failed, 1 passed');
  project.succeed(['jest', '-u']);
  const stored = readFileSync(`${project.folder}/__snapshots__/a.test.js.snap`, 'utf8');
  expect(stored).toContain(row('Person {', '<masked>', 'ada') + row('Person {', '<masked>', 'bob'));
  expect(stored).toContain('"x-vault-token": "<masked>"');
  expect(stored).toContain(entry('copies', rows('{')));
});

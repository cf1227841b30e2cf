import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linkedProject, readmeConfig } from '../../../support/project';
import { PRELUDES } from '../../../support/suites';

const PORT = "test('a', () => expect([{ id: 1, port: 8081 }]).toEqualUnordered([{ id: 1, port: 8080 }]));";

test("a message has colour in Jest, as Jest's own have, unless NO_COLOR is set", () => {
  const project = linkedProject({ ...readmeConfig('jest.config.js'), 'a.test.js': PORT });
  expect(project.run(['jest'], { FORCE_COLOR: '1' }).output).toContain('\u001b[32m- port: 8080\u001b[');
  expect(project.run(['jest'], { FORCE_COLOR: '1', NO_COLOR: '1' }).output).toMatch(/ {8}- port: 8080/);
});

test("a message has no colour in Vitest, as Vitest's own have none, so a JUnit report is clean", () => {
  const project = linkedProject({ ...readmeConfig('vitest.config.js'), 'a.test.js': PRELUDES.vitest + PORT });
  project.run(['vitest', 'run', '--reporter=junit', '--outputFile=junit.xml'], { FORCE_COLOR: '1' });
  const report = readFileSync(`${project.folder}/junit.xml`, 'utf8');
  expect(report).toContain('- port: 8080');
  expect(report).not.toMatch(/\[\d+m/);
});

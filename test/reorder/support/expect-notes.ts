import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { NOTES_SUITE, PRELUDES } from './runner-suites';

export const VITEST = {
  prelude: PRELUDES.vitest,
  ending: 'mjs',
  command: ['vitest', 'run', '--reporter=default', '--reporter=json'],
};
export const JEST = {
  prelude: PRELUDES.jest,
  ending: 'cjs',
  command: ['jest', '-i', '--json', '--testRegex=test.cjs$'],
};

const LIST_NOTE = (file) => `Order may be the cause. orderless reordered this:
  - list-pods
    unordered: it was given to reordered() (from ${file}:6)
If the order of the list matters, sort it in the code that reads it.
If it does not, assert without order, as with toEqualUnordered.
To get the same orders again, set ORDERLESS_REORDER=rows:`;

/** Runs two files of failing tests in a real runner, and checks both its report and what it prints. */
export function expectNotes(project, { prelude, ending, command }) {
  project.write({ [`a.test.${ending}`]: prelude + NOTES_SUITE, [`b.test.${ending}`]: prelude + NOTES_SUITE });
  const { output } = project.run([...command, '--outputFile=report.json']);
  const { testResults } = JSON.parse(readFileSync(join(project.folder, 'report.json'), 'utf8'));
  expect(testResults).toHaveLength(2);

  for (const { name, assertionResults } of testResults) {
    const failed = assertionResults.filter(({ status }) => status !== 'passed');
    const messages = Object.fromEntries(
      failed.map(({ title, failureMessages }) => [title, failureMessages.join('\n')]),
    );
    const listed = Object.entries(messages).map(([title, message]) => [
      title,
      message.match(/(?<=^ *- )[a-z]+-\w+$/gm)?.join(),
    ]);
    expect(Object.fromEntries(listed)).toStrictEqual({
      plain: undefined,
      list: 'list-pods',
      many: 'many-1,many-7,many-6,many-5,many-4',
      calls: 'calls-locate',
      asserted: 'asserted-list',
      thrown: 'thrown-list',
      late: 'late-list',
      inside: 'inside-list',
      outside: undefined,
    });
    const note = LIST_NOTE(name.slice(project.folder.length + 1));
    expect(messages.list).toContain(note);
    expect(output.replace(/^ +/gm, '')).toContain(note.replace(/^ +/gm, ''));
    expect(messages.many).toContain('and 2 more');
    expect(messages.inside).toContain('before the test started');
    expect(messages.calls).toContain('use what Promise.all returns');
  }
  expect(output).not.toContain('- passes-list');
}

import { expect, test } from 'vitest';
import { linkedProject, ROOT } from '../support/project';

const SUITE = `test('reads bytes', () => {
  expect(typeof TextDecoder).toBe('undefined');
  const bytes = Buffer.from('{"errors":[{"field":"größe","message":"m"}]}');
  for (const body of [bytes, Uint8Array.from(bytes), Uint8Array.from(bytes).buffer]) {
    expect(causesOf({ status: 422, body }).map(({ field }) => field)).toEqual(['größe']);
  }
});
test('counts an assertion after an await', () => eventually(async () => expect(await 1).toBe(1)));`;

test("bytes are read and assertions counted in Jest's jsdom environment, by the CJS build and by the ESM one", () => {
  const project = linkedProject({
    'jest.config.json': {
      testEnvironment: `${ROOT}test/stacks/node_modules/jest-environment-jsdom`,
      testRegex: 'test.[cm]js$',
      transform: {},
    },
    'a.test.cjs': `const { causesOf, eventually } = require('orderless'); ${SUITE}`,
    'b.test.mjs': `import { causesOf, eventually } from 'orderless'; ${SUITE}`,
  });
  const { output } = project.run(['jest', '-i'], { NO_COLOR: '1', NODE_OPTIONS: '--experimental-vm-modules' });
  expect(output).toMatch(/Tests: +4 passed, 4 total/);
});

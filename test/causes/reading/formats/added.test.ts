// Snapshots of `causesOf` that rested on a guess in 0.2.0. Each function in the changelog must bring its kind back.
import { expect, onTestFinished, test } from 'vitest';
import { addCauseFormat, causesOf } from '../../../../src/index';
import { readProjectFile } from '../../../support/project';
import { orRefusal } from '../../../support/refusals';
import { failure, http } from '../../hand-rolled';

const at = (field, message = 'is taken') => ({ field, path: [field], message });
const GONE = [{ code: 'GONE', message: 'Gone' }];

/** The start of a row in the changelog, a failure of that kind, and what 0.2.0 gave for it. */
const GUESSED = [
  ['Bare text under', failure('m', { code: 'INVALID', details: { email: 'is taken' } }), [at('email')]],
  ['Bare text under', http(400, { code: 'INVALID', message: 'm', details: { email: 'is taken' } }), [at('email')]],
  [
    'Lists under `data`',
    { success: false, code: 'INVALID', message: 'm', data: { email: ['is taken'] } },
    [at('email')],
  ],
  ['Lists under `data`', http(409, { code: 'INVALID', message: 'm', data: { email: ['is taken'] } }), [at('email')]],
  ['A body of bare text', http(409, { email: 'is taken' }), [at('email')]],
  ['A body of bare text', http(400, { email: ['is taken'], zip: 'is taken' }), [at('email'), at('zip')]],
  ['A body of bare text', http(400, { email: ['is taken'], errors: ['is taken'] }), [at('email'), at('errors')]],
  ['A body of bare text', http(400, { email: ['is taken'], ids: ['is taken'] }), [at('email'), at('ids')]],
  ['A body that has a `code`', http(400, { code: 'INVALID', email: ['is taken'] }), [at('email')]],
  ['Text or lists', failure('Gone', { code: 'GONE', details: { id: 'x' } }), GONE],
  ['Text or lists', failure('Gone', { code: 'GONE', fields: { id: 'x' } }), GONE],
  ['Text or lists', http(400, { code: 'GONE', message: 'Gone', tags: ['news'] }), GONE],
  ['A leaf', { errors: { email: [{ error: 'is taken' }] } }, [at('email')]],
];

const changelog = readProjectFile('CHANGELOG.md').split('\n');

test.each(GUESSED)('%s: %j', (kind, held, released) => {
  expect(orRefusal(() => causesOf(held))).not.toEqual(released);
  const [, source] = /\| `(\(.*)` \|$/.exec(changelog.find((line) => line.startsWith(`| ${kind}`)));
  onTestFinished(addCauseFormat(new Function(`return ${source}`)()));
  expect(causesOf(held)).toEqual(released);
});

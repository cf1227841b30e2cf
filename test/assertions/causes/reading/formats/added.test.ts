// Snapshots of `causesOf` that rested on a guess in an earlier release. Each function in the changelog must bring its kind back.
import { expect, onTestFinished, test } from 'vitest';
import { addCauseFormat, causesOf } from '../../../../../src/assertions/index';
import { readProjectFile } from '../../../../support/project';
import { orRefusal } from '../../../../support/refusals';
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

const ONE_CAUSE = (e) => (e.code === 'GONE' ? [{ field: undefined, code: e.code, message: e.message }] : undefined);
const IMPORTED = (e) => (e.imported !== undefined ? [] : undefined);

test.each([
  ['errors in a 2xx body', http(200, { imported: 9, errors: [at('email')] }), [], IMPORTED],
  ['errors in a returned value', () => ({ imported: 9, error: 'One row is bad' }), [], IMPORTED],
  ['a returned list', () => [at('email')], [], (e) => (e[0]?.field === 'email' ? [] : undefined)],
  ['a returned flag', () => ({ valid: false }), [], (e) => (e.valid === false ? [] : undefined)],
  ['a flag beside success', { success: true, valid: false }, [], (e) => (e.valid === false ? [] : undefined)],
  ['a returned response', () => ({ statusCode: 400, body: '' }), [], (e) => (e.statusCode >= 400 ? [] : undefined)],
  ['a returned false', () => false, [], (e) => (e === false ? [] : undefined)],
  [
    'bare text under fields',
    http(400, { code: 'INVALID', message: 'm', fields: { email: 'is taken' } }),
    [at('email')],
    (e) => (e.code === 'INVALID' ? { errors: e.fields } : undefined),
  ],
  ['a type under data', http(400, { code: 'GONE', message: 'Gone', data: { type: 'user' } }), GONE, ONE_CAUSE],
  ['a path under details', failure('Gone', { code: 'GONE', details: { path: '/a' } }), GONE, ONE_CAUSE],
  [
    'a type beside lists under details',
    http(400, { code: 'INVALID', message: 'm', details: { type: 'form', email: ['is taken'] } }),
    [at('email')],
    (e) => (e.code === 'INVALID' ? { errors: { ...e.details, type: undefined } } : undefined),
  ],
])('the snapshot that 0.3.0 took of %s is refused, and one function brings it back', (_, held, released, read) => {
  expect(orRefusal(() => causesOf(held))).toBe('refused');
  onTestFinished(addCauseFormat(read));
  expect(causesOf(held)).toEqual(released);
});

import { Cause, Effect, Exit, Result, Schema, SchemaIssue } from 'effect4';
import { expect, test } from 'vitest';
import { causesOf, containsCause, hasExactCauses } from '../../src/assertions/index';
import { misuse, thrownBy } from '../support/outcomes';
import { viaJson } from '../support/values';
import { BAD, FAULTS, fields, GOOD, rows } from './orders';

const Order = Schema.Struct({
  email: Schema.String.check(Schema.isPattern(/@/, { message: 'is no address' })),
  items: Schema.Array(Schema.Struct({ qty: Schema.Number.check(Schema.isGreaterThan(0)) })),
});
const ALL = { errors: 'all' };
const standard = (schema, input) => Schema.toStandardSchemaV1(schema)['~standard'].validate(input);

test('a SchemaError is read however it is held', () => {
  const [result, exit] = [Schema.decodeUnknownResult, Schema.decodeUnknownExit].map((decode) =>
    decode(Order)(BAD, ALL),
  );
  const decode = () => Schema.decodeUnknownSync(Order)(BAD, ALL);
  const run = () => Effect.runSync(Schema.decodeUnknownEffect(Order)(BAD, ALL));
  for (const held of [result, () => result, exit, () => exit, exit.cause, decode, run, standard(Order, BAD)])
    expect(fields(held)).toEqual(FAULTS);
  expect(containsCause(result, { field: 'email', message: 'is no address' })).toBe(true);
});

test.each([
  [Order, { items: [{}, { qty: 'x' }] }],
  [
    Schema.Struct({ id: Schema.Union([Schema.Struct({ a: Schema.String }), Schema.Struct({ b: Schema.Number })]) }),
    { id: {} },
  ],
  [Schema.Struct({ n: Schema.FiniteFromString, kind: Schema.Literals(['a', 'b']) }), { n: 'x', kind: 'c' }],
  [
    Schema.Struct({ a: Schema.String }).check(Schema.makeFilter(() => ({ path: ['a'], issue: 'two\nlines' }))),
    { a: '' },
  ],
  [Schema.String, 1],
])("its fields and messages are those of Effect's own formatter (%#)", (schema, input) => {
  const { failure } = Schema.decodeUnknownResult(schema)(input, ALL);
  const said = (held) => causesOf(held).map(({ field, message }) => [field, message]);
  expect(said(failure)).toEqual(said(SchemaIssue.makeFormatterStandardSchemaV1()(failure.issue)));
});

test('after JSON it is refused', () => {
  const error = thrownBy(() => Schema.decodeUnknownSync(Order)(BAD));
  for (const held of [error, Result.fail(error), Exit.fail(error)].map(viaJson))
    expect(misuse(() => containsCause(held, 'email'))).toContain('makeFormatterStandardSchemaV1');
});

test('other failures are followed, and successes have no causes', () => {
  const both = Exit.failCause(Cause.combine(Cause.fail('is down'), Cause.die(new Error('broke'))));
  for (const held of [both, () => both])
    expect(hasExactCauses(held, [{ message: 'is down' }, { message: 'broke' }])).toBe(true);
  expect(rows(viaJson(Result.fail('is down')))).toEqual([[undefined, undefined, 'is down']]);
  expect(misuse(() => causesOf(Exit.interrupt(1)))).toContain('Cannot read causes');
  const successes = [Schema.decodeUnknownResult(Order)(GOOD), Exit.succeed({ errors: ['m'] }), Result.succeed(false)];
  expect([...successes, ...successes.map(viaJson), ...successes.map((one) => () => one)].flatMap(causesOf)).toEqual([]);
});

import { parseSubmission, report } from '@conform-to/dom/future';
import { parseWithZod } from '@conform-to/zod/v4';
import { zodResolver } from '@hookform/resolvers/zod';
import { FieldApi, FormApi } from '@tanstack/form-core';
import { createFormControl } from 'react-hook-form';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf, hasExactCauses } from '../../src/assertions/index';
import { misuse } from '../support/outcomes';
import { viaJson } from '../support/values';
import { BAD, FAULTS, fields, GOOD, Order, Refined, rows } from './orders';

describe('react-hook-form', () => {
  const resolve = (schema, values, options) => zodResolver(schema)(values, undefined, { fields: {}, ...options });
  const forms = (result) => [result, result.errors, viaJson(result), viaJson(result.errors), { errors: result.errors }];

  test("reads a resolver's result and its errors, with their types as codes", async () => {
    for (const held of forms(await resolve(Refined, BAD))) {
      const expected = [
        { field: '', message: 'must match' },
        { field: 'email', code: 'invalid_format' },
        'items[1].qty',
      ];
      expect(hasExactCauses(held, expected)).toBe(true);
    }
    expect(causesOf(await resolve(Order, GOOD))).toEqual([]);
  });

  test("an array's own error is at the array, and that of an item at the item", async () => {
    const schema = z.object({ tags: z.array(z.string().min(2)).min(3) });
    for (const held of forms(await resolve(schema, { tags: ['ab', 'c'] }, { names: ['tags.0', 'tags.1'] }))) {
      expect(fields(held)).toEqual(['tags', 'tags[1]']);
    }
    const first = await resolve(schema, { tags: ['a', 'bc', 'de'] });
    expect([first, first.errors, viaJson(first)].map(fields)).toEqual(Array(3).fill(['tags[0]']));
  });

  test('reads every fault of a field under criteriaMode: all', async () => {
    const schema = z.object({ pin: z.string().min(3).regex(/\d/).regex(/x/) });
    for (const held of forms(await resolve(schema, { pin: 'a' }, { criteriaMode: 'all' }))) {
      expect(causesOf(held).map(({ code }) => code)).toEqual(['invalid_format', 'invalid_format', 'too_small']);
    }
  });

  test.each(['message', 'type', 'errors', 'details', 'error', 'value', 'data', 'values', 'issues'])(
    'a field may be called %s',
    async (name) => {
      const result = await resolve(z.object({ [name]: z.string(), home: z.object({ [name]: z.string() }) }), {
        home: {},
      });
      for (const held of [result, result.errors, viaJson(result)])
        expect(fields(held).sort()).toEqual([name, `home.${name}`].sort());
    },
  );

  test("reads the form's own rules, and errors that are set by hand", async () => {
    const form = createFormControl();
    form.register('name', { required: true });
    await form.handleSubmit(() => {})();
    form.setError('root.server', { message: 'is down' });
    const state = form.control._formState;
    for (const held of [state, state.errors])
      expect(rows(held)).toEqual([
        ['', undefined, 'is down'],
        ['name', 'required', ''],
      ]);
  });
});

describe('Conform', () => {
  const formOf = ({ email, items }, intent) => {
    const data = new FormData();
    if (intent) data.set('__intent__', JSON.stringify(intent));
    data.set('email', email);
    for (const [at, { qty }] of items.entries()) data.set(`items[${at}].qty`, qty);
    return data;
  };
  const submit = (...args) => parseWithZod(formOf(...args), { schema: Refined });
  const held = (result) => [result, viaJson(result), () => result, { status: 200, body: viaJson(result) }];

  test('reads a submission and its reply, however they are held', () => {
    const reply = submit(BAD).reply();
    for (const one of [submit(BAD), () => submit(BAD), ...held(reply)]) {
      expect(fields(one)).toEqual(['', ...FAULTS]);
    }
    expect(rows(submit(GOOD).reply({ formErrors: ['is down'] }))).toEqual([['', undefined, 'is down']]);
  });

  test('reads the reply to an intent, which has no status', () => {
    const intent = { type: 'validate', payload: { name: 'email' } };
    for (const one of [...held(submit(BAD, intent).reply()), () => submit(BAD, intent)])
      expect(fields(one)).toEqual(['', ...FAULTS]);
    const successes = [submit(GOOD, intent).reply(), submit(GOOD).reply({ resetForm: true })];
    expect([submit(GOOD, intent), ...successes.flatMap(held)].flatMap(causesOf)).toEqual([]);
  });

  test("reads the future API's report, whose keys are whole paths", () => {
    const submission = parseSubmission(formOf(BAD));
    const { issues } = Refined.safeParse(BAD).error;
    for (const one of held(report(submission, { error: { issues } }))) expect(fields(one)).toEqual(['', ...FAULTS]);
    for (const one of held(report(submission, { error: { formErrors: ['is down'] } })))
      expect(fields(one)).toEqual(['']);
    const successes = [{}, { error: null }, { reset: true }].map((options) => report(submission, options));
    expect(successes.flatMap(held).flatMap(causesOf)).toEqual([]);
  });

  test('a success has no causes', () => {
    expect([submit(GOOD), submit(GOOD).reply(), viaJson(submit(GOOD).reply())].flatMap(causesOf)).toEqual([]);
  });
});

describe('TanStack Form', () => {
  async function submit(defaultValues, onSubmit, ofEmail) {
    const form = new FormApi({ defaultValues, validators: { onSubmit } });
    form.mount();
    new FieldApi({ form, name: 'email', validators: { onSubmit: ofEmail } }).mount();
    await form.handleSubmit();
    return form;
  }

  test('reads state and state.errors, and counts each issue once', async () => {
    const { state } = await submit(BAD, Refined);
    for (const held of [state, state.errors, viaJson(state)]) expect(fields(held)).toEqual(['', ...FAULTS]);
    expect(causesOf((await submit(GOOD, Refined)).state)).toEqual([]);
  });

  test("a field's own validator is read from state, whose errors are then empty", async () => {
    const { state } = await submit(GOOD, Refined, () => 'is taken');
    expect([state.errors, rows(state)]).toEqual([[], [['email', undefined, 'is taken']]]);
  });

  test('reads what a function validator says of the form and of its fields', async () => {
    const { state } = await submit(GOOD, () => ({ form: 'is late', fields: { email: 'is taken' } }));
    expect(rows(state)).toEqual([
      ['', undefined, 'is late'],
      ['email', undefined, 'is taken'],
    ]);
  });

  test('refuses the form itself, getAllErrors() and errors that are no messages', async () => {
    const form = await submit(BAD, Refined);
    for (const held of [form, form.getAllErrors(), (await submit(GOOD, undefined, () => 5)).state]) {
      expect(misuse(() => causesOf(held))).toContain('Cannot read causes');
    }
  });
});

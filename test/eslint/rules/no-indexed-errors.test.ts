import { suggests, testRule } from '../lint';

const suggest = suggests('indexed', 'containCause');
const partly = suggests('indexed', 'containSomeCauses');
const unordered = suggests('inOrder', 'unordered');
const two = 'expect(errors).toHaveLength(2);\n';
const first = "expect(errors[0].code).toBe('a');";
const found = "expect(errors).toContainCause({ code: 'a' });";

/** One assertion on `errors[1]`, and the expected cause that says the same. */
const becomes = (rest, cause) =>
  suggest(`expect(errors[1]${rest};`, cause && `expect(errors).toContainCause(${cause});`);

const twice = (output) => [output, output];
const pair = "expect(errors[1].code).toBe('a');\nexpect(errors[1].message).toBe('b');";
const joined = "expect(errors).toContainCause({ code: 'a', message: 'b' });";
const counted = (count, body) => `test('a', () => { expect.assertions(${count}); ${body} });`;

testRule('no-indexed-errors', {
  'the first of two causes is reported, its assertions are merged, and the length stays': [
    {
      code: `test('rejects', () => {
  expect(status.details.causes).toHaveLength(2);
  expect(status.details.causes[0].reason).toBe('FieldValueInvalid');
  expect(status.details.causes[0].field).toBe('spec.requests[cpu]');
});`,
      errors: [
        {
          message:
            'This test has several causes, and fails if another of them comes at index 0. Use toContainCause, which looks at them all.',
          line: 3,
          suggestions: [
            {
              messageId: 'containCause',
              output: `test('rejects', () => {
  expect(status.details.causes).toHaveLength(2);
  expect(status.details.causes).toContainCause({ reason: 'FieldValueInvalid', field: 'spec.requests[cpu]' });
});`,
            },
          ],
        },
      ],
    },
  ],
  'every way of showing that there are several counts': [
    ...[
      two,
      'expect(errors.length).toBe(3);',
      'expect(errors?.length).toBeGreaterThan(1);',
      'expect(errors!.length).toBeGreaterThanOrEqual(2);',
      'const count = 2; expect(errors).toHaveLength(count);',
      'expect(errors[1]).toBeDefined();',
    ].flatMap((sign) => [suggest(sign + first, sign + found), suggest(first + sign, found + sign)]),
    suggest(
      `${first} expect(errors[1].code).toBe('b');`,
      ...twice(`${found} expect(errors).toContainCause({ code: 'b' });`),
    ),
    suggest(`${two}expect(errors.at(-1).code).toBe('a');`, two + found),
  ],
  'every spelling of a list and an index is seen': [
    ...[
      ['result.error!.issues[1]!', 'result.error!.issues'],
      ['result.error?.issues?.[1]?', 'result.error?.issues'],
      ['(error as ZodError).issues.at(1)', '(error as ZodError).issues'],
      ["body['errors']['1']", "body['errors']"],
      ['(await post()).body.fieldViolations[1]', '(await post()).body.fieldViolations'],
      ['error.details[1]', 'error.details'],
      ['validationErrors[1]', 'validationErrors'],
    ].map(([entry, list]) =>
      suggest(`expect(${entry}.code).toBe('a');`, `expect(${list}).toContainCause({ code: 'a' });`),
    ),
    ...[
      ['const second = errors[1];', 'second.code', 'errors'],
      ['const [, second] = errors;', 'second.code', 'errors'],
      ['const { code } = errors[1];', 'code', 'errors'],
      ['const list = result.errors ?? [];', 'list[1].code', 'list'],
      ['const { errors: [, second] } = result;', 'second.code', 'result.errors'],
      ['const { errors } = result; expect(result.errors).toHaveLength(2);', 'errors[0].code', 'errors'],
    ].map(([before, entry, list]) =>
      suggest(`${before} expect(${entry}).toBe('a');`, `${before} expect(${list}).toContainCause({ code: 'a' });`),
    ),
  ],
  'an assertion becomes the expected cause that says the same': [
    becomes(".message).toContain('a')", "{ message: expect.stringContaining('a') }"),
    becomes(".message).toMatch('a.')", "{ message: expect.stringContaining('a.') }"),
    becomes('.message).toMatch(/a/)', '{ message: /a/ }'),
    becomes(").toBe('a')", "{ message: 'a' }"),
    becomes(".path).toEqual(['a', 0])", "{ path: ['a', 0] }"),
    becomes(".property).toBe('name')", "{ field: 'name' }"),
    becomes(".type).toBe('string')", "{ raw: { type: 'string' } }"),
    becomes(".extensions.code).toBe('a')", "{ raw: { extensions: { code: 'a' } } }"),
    becomes('.code).toBeUndefined()', '{ raw: { code: undefined } }'),
    becomes(").toHaveProperty('code', 7)", '{ code: 7 }'),
    becomes(').toMatchObject({ code, minimum: 1 })', '{ code: code, raw: { minimum: 1 } }'),
    becomes(").toEqual(expect.objectContaining({ code: 'a' }))", "{ code: 'a' }"),
    becomes(').toEqual(wanted)', '{ raw: wanted }'),
    becomes(
      ").toMatchObject({ code: 'unrecognized_keys', path: [] })",
      "{ code: 'unrecognized_keys', raw: { path: [] } }",
    ),
  ],
  "the user's text never becomes a pattern, or code": [
    becomes(".field).toBe('data[*]')", "{ raw: { field: 'data[*]' } }"),
    becomes('.field).toBe(name)', '{ raw: { field: name } }'),
    becomes(`["a'b\\n}"]).toBe('$&')`, `{ raw: { "a'b\\n}": '$&' } }`),
    becomes('.code).toBe((a, b))', '{ code: (a, b) }'),
  ],
  'what an expected cause cannot say is reported with no suggestion': [
    becomes(".code).not.toBe('a')", null),
    becomes(".path[0]).toBe('a')", null),
    becomes(".toString()).toBe('a')", null),
    becomes(").toHaveProperty('input')", null),
    becomes(".children[0].property).toBe('a')", null),
    suggest("expect(buildErrors[1].stderr).toBe('a');", null),
  ],
  'merging keeps comments, messages, softness and the order of declarations': [
    suggest(
      "expect(errors[1].code).toBe('a');\nexpect(errors[1].message).toBe(/* why */ 'b');",
      "expect(errors).toContainCause({ code: 'a', message: 'b' });\n/* why */ ",
    ),
    partly(
      "expect.soft(errors[1].code, 'why').toBe('a'); expect(errors[1].message).toBe('b');",
      "expect.soft(errors, 'why').toContainCause({ code: 'a' }); expect(errors[1].message).toBe('b');",
    ),
    suggest(
      "go();\nexpect(errors[1].code).toBe('a');\nconst text = 'b';\nexpect(errors[1].message).toBe(text);",
      "go();\nconst text = 'b';\nexpect(errors).toContainCause({ code: 'a', message: text });",
    ),
    suggest(
      "expect(errors[1].message).toContain('a');\nexpect(errors[1].message).toContain('b');",
      "expect(errors).toContainCause({ message: expect.stringContaining('a'), raw: { message: expect.stringContaining('b') } });",
    ),
    suggest(
      "expect(errors[1].code).toBe('a'); retry(); expect(errors[1].message).toBe('b');",
      ...twice(`${found} retry(); expect(errors).toContainCause({ message: 'b' });`),
    ),
  ],
  'merging lowers the count in expect.assertions, of this test alone': [
    ...[
      '#\n',
      'return check().then((errors) => { #\n});',
      'try { go(); } catch ({ errors }) { if (errors) { #\n} }',
    ].map((body) => suggest(counted(3, body.replace('#', pair)), counted(2, body.replace('#', joined)))),
    suggest(`${counted(3, '')} test('b', () => { ${pair}\n});`, `${counted(3, '')} test('b', () => { ${joined}\n});`),
  ],
  'where the new count is unknown, only a lone assertion gets a suggestion': [
    ...['for (const errors of all) { # }', 'all.forEach((errors) => { # });', 'if (a) { # } else { other(); }'].map(
      (body) => suggest(counted(4, body.replace('#', pair)), null),
    ),
    suggest(counted('total', pair), null),
    suggest(counted('total', "expect(errors[1].code).toBe('a');"), counted('total', found)),
  ],
  'the count is lowered once for all the indexes': [
    suggest(
      counted(5, `${pair.replaceAll('1', '0')}\n${pair.replace("'a'", "'c'")}\n`),
      ...twice(counted(3, `${joined}\n${joined.replace("'a'", "'c'")}\n`)),
    ),
  ],
  'a list that could be named only by running code again, or that has changed, gets no suggestion': [
    'const [, second] = (await post()).errors;',
    'const second = validate(input).errors[1];',
    'const { errors: [, second] } = await post();',
    'const { errors: [, second] } = await pending;',
    'const second = results[next++].errors[1];',
    'const second = new Form().errors.at(1);',
    'let result = one; const second = result.errors[1]; result = other;',
  ].map((before) => suggest(`${before} expect(second.code).toBe('a');`, null)),
  'a list whose name means something else at the assertion gets no suggestion': [
    suggest("const second = errors[1]; rows.forEach((errors) => expect(second.code).toBe('a'));", null),
  ],
  'a list that is only read again gets one': [
    ['const { errors } = await post(); const [, second] = errors;', 'errors'],
    ['let result; result = await post(); const second = result.errors[1]!;', 'result.errors'],
    ['const second = results[at].errors[1];', 'results[at].errors'],
  ].map(([before, list]) =>
    suggest(`${before} expect(second.code).toBe('a');`, `${before} expect(${list}).toContainCause({ code: 'a' });`),
  ),
  'a suggestion says so if it leaves a use of an index behind': [
    partly(
      "expect(errors[0].code).not.toBe('b'); expect(errors[1].code).toBe('a');",
      null,
      `expect(errors[0].code).not.toBe('b'); ${found}`,
    ),
    ...['expect(log).toHaveBeenCalledWith(errors[0].message);', 'const [one] = errors; retry(one);'].map((other) =>
      partly(`${other} expect(errors[1].code).toBe('a');`, `${other} ${found}`),
    ),
  ],
  'a list of errors that is compared in order is reported': [
    ...[
      'expect(errors)',
      'expect(body.errors.map((e) => e.field))',
      'expect(result.error?.issues.map(({ path }) => path.join())!)',
      'expect([...errors].filter(isFatal).map(String))',
      'expect(error.details.map((one) => one.type))',
      'expect(body.details.map((one) => one.field))',
      'expect(issues.map((one) => [one.id, one.message].join()))',
      'const fields = errors.map(f); expect(fields)',
      'const errors = validate(x).map(f); expect(errors)',
      'const { errors } = await post(); expect(errors ?? [])',
      'let errors = []; try { go(); } catch (e) { errors = e.errors; } expect(errors)',
      'await expect.poll(() => form.errors)',
    ].map((head) => unordered(`${head}.toEqual(['a', 'b']);`, `${head}.toEqualUnordered(['a', 'b']);`)),
    ...[
      ['toEqual([a, ...b])', '[a, ...b], { deep: false }'],
      ['toStrictEqual([a, b])', '[a, b], { deep: false, strict: true }'],
      ['toMatchObject([{ a }, { b }])', '[{ a }, { b }], { deep: false, partial: true }'],
    ].map(([call, args]) => unordered(`expect(errors).${call};`, `expect(errors).toEqualUnordered(${args});`)),
    unordered(
      "const wanted = ['a', 'b']; expect(errors).toEqual(wanted); errors.sort();",
      "const wanted = ['a', 'b']; expect(errors).toEqualUnordered(wanted, { deep: false }); errors.sort();",
    ),
  ],
  'a comparison that no order can fail is left alone': [
    ...['[]', '[a]', "['a', 'a']", '[...all]', 'wanted', 'expect.arrayContaining([a, b])'].map(
      (list) => `expect(errors).toEqual(${list});`,
    ),
    'expect(errors).not.toEqual([a, b]);',
    "expect(errors[0].path).toEqual(['a', 'b']);",
    'expect(issues[0].errors).toEqual([a, b]);',
  ],
  "a list whose order is the test's own is left alone, whole or by index": [
    'const errors = causesOf(e);',
    'let errors; errors = orderless.causesOf(e).filter(f);',
    "import { causesOf as read } from 'orderless'; const errors = read(e);",
    'const { errors } = inStableOrder(body);',
    'const errors = [...all].sort();',
    'const errors = all.toSorted(byField).map(f);',
    'const { errors } = body; body.errors.sort();',
    'const errors = new ErrorList(); errors.sort();',
    'function read() { const all = check(); all.sort(); return all; } const errors = read();',
    "const errors = []; stream.on('error', (error) => errors.push(error));",
    'let errors; const note = (error) => errors.unshift(error); errors = fresh();',
    'let errors = []; const note = (error) => { errors = [...errors, error]; };',
    'const watch = () => ({ errors: [] }); const { errors } = watch();',
    'log.errors.push(a); const { errors } = log;',
    "const errors = ['a', 'b'].map(check);",
    'const errors = (await Promise.allSettled(jobs)).map(({ reason }) => reason);',
    'const errors = onError.mock.calls.map(([error]) => error);',
  ].flatMap((before) => [
    `${before} expect(errors.map((e) => e.field)).toEqual(['a', 'b']);`,
    `${before} expect(errors[1].code).toBe('a');`,
  ]),
  'a mapped list that the test sorts is left alone': [
    "expect(errors.map(f).sort()).toEqual(['a', 'b']);",
    "const fields = errors.map(f); fields.sort(); expect(fields).toEqual(['a', 'b']);",
  ],
  'an error that may be the only one is left alone': [
    first,
    `expect(errors).toHaveLength(1); ${first}`,
    `expect(errors.length).toBeGreaterThan(0); ${first}`,
    `expect(errors).not.toHaveLength(2); ${first}`,
    `${first} expect(errors[1]).toBeUndefined();`,
    `${first} expect(errors[1]).toBe(void 0);`,
    `${two}mend(); expect(errors).toHaveLength(1); ${first}`,
    `expect(other.errors).toHaveLength(2); ${first}`,
    `test('a', () => { ${two} }); it.each(rows)('b', () => { ${first} });`,
    `let errors = check(a); ${two}errors = check(b); ${first}`,
    `{ const errors = check(); ${two} } { const errors = check(); ${first} }`,
  ],
  'what no order can fail is left alone': [
    `${two}${first} expect(errors[1].code).toBe('a');`,
    `${two}expect(errors[0]).toBeDefined();`,
    `${two}errors.sort(byCode); ${first}`,
    `const errors = sortBy(all, 'code'); ${two}${first}`,
    "expect(errors[at].code).toBe('a');",
    'expect(issues[0].errors[1]).toEqual(branch);',
  ],
  'other lists are left alone': [
    "expect(rows[1].code).toBe('a');",
    "expect(order.details[1].sku).toBe('a');",
    "expect(repo.issues[1].title).toBe('a');",
    "expect(repo.issues.map(({ title }) => title)).toEqual(['a', 'b']);",
    'expect(issues).toEqual([{ number: 1 }, expect.objectContaining({ number: 2 })]);',
    'expect(order.details).toEqual([a, b]);',
    'expect(roundingErrors).toEqual([0.1, 0.2]);',
    "expect(terrors[1].code).toBe('a');",
  ],
});

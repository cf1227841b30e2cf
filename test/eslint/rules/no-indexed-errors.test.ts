import { suggests, testRule } from '../lint';

const suggest = suggests('indexed', 'containCause');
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
      ['const { errors } = result; expect(result.errors).toHaveLength(2);', 'errors[0].code', 'errors'],
    ].map(([before, entry, list]) =>
      suggest(`${before} expect(${entry}).toBe('a');`, `${before} expect(${list}).toContainCause({ code: 'a' });`),
    ),
  ],
  'an assertion becomes the expected cause that says the same': [
    becomes(".message).toContain('a')", "{ message: expect.stringContaining('a') }"),
    becomes(".message).toMatch('a.')", "{ message: expect.stringContaining('a.') }"),
    becomes('.message).toMatch(/a/)', '{ message: expect.stringMatching(/a/) }'),
    becomes(").toBe('a')", "{ message: 'a' }"),
    becomes(".path).toEqual(['a', 0])", "{ path: ['a', 0] }"),
    becomes(".property).toBe('name')", "{ field: 'name' }"),
    becomes(".type).toBe('string')", "{ raw: { type: 'string' } }"),
    becomes(".extensions.code).toBe('a')", "{ raw: { extensions: { code: 'a' } } }"),
    becomes(".constraints).toHaveProperty('isEmail')", '{ raw: { constraints: { isEmail: expect.anything() } } }'),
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
    becomes(".path).toHaveProperty('length', 2)", null),
    becomes("['__proto__']).toBe(a)", null),
    becomes(".children[0].property).toBe('a')", null),
    suggest("expect(buildErrors[1].stderr).toBe('a');", null),
  ],
  'an expected undefined gets no suggestion, since under raw it would need its key': [
    becomes('.code).toBeUndefined()', null),
    becomes('.input).toBe(undefined)', null),
    becomes(").toEqual({ code: 'a', params: { limit: void 0 } })", null),
    suggest('const wanted = { input: undefined }; expect(errors[1]).toEqual(wanted);', null),
  ],
  'merging keeps comments, messages, softness and the order of declarations': [
    suggest(
      "expect(errors[1].code).toBe(/* why */ 'a');\nexpect(errors[1].message).toBe('b');",
      "/* why */ \nexpect(errors).toContainCause({ code: 'a', message: 'b' });",
    ),
    suggest(
      "expect.soft(errors[1].code, 'why').toBe('a');",
      "expect.soft(errors, 'why').toContainCause({ code: 'a' });",
    ),
    suggest("expect.soft(errors[1].code).toBe('a'); expect(errors[1].message).toBe('b');", null),
    suggest(
      "go();\nexpect(errors[1].code).toBe('a');\nconst text = 'b';\nexpect(errors[1].message).toBe(text);",
      "go();\nconst text = 'b';\nexpect(errors).toContainCause({ code: 'a', message: text });",
    ),
    suggest(
      "go();\nexpect(errors[1].message).toContain('a');\nexpect(errors[1].message).toContain('b');",
      "go();\nexpect(errors).toContainCause({ message: expect.stringContaining('a'), raw: { message: expect.stringContaining('b') } });",
    ),
    suggest(
      "expect(errors[1].code).toBe('a'); retry(); expect(errors[1].message).toBe('b');",
      ...twice(`${found} retry(); expect(errors).toContainCause({ message: 'b' });`),
    ),
  ],
  'a test that counts its assertions loses none': [
    suggest(counted(2, pair), null),
    suggest(counted(2, `return check().then((errors) => { ${pair} });`), null),
    suggest(counted(1, "expect(errors[1].code).toBe('a');"), counted(1, found)),
    suggest(`${counted(3, '')} test('b', () => {\n${pair}\n});`, `${counted(3, '')} test('b', () => {\n${joined}\n});`),
  ],
  'a list that could be named only by running code again, or that has changed, gets no suggestion': [
    'const [, second] = (await post()).errors;',
    'const second = validate(input).errors[1];',
    'const { errors: [, second] } = await post();',
    'const { errors: [, second] } = result;',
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
  ].map(([before, list]) =>
    suggest(`${before} expect(second.code).toBe('a');`, `${before} expect(${list}).toContainCause({ code: 'a' });`),
  ),
  'a suggestion says how much of the job it does': [
    {
      code: "expect(errors[0].code).not.toBe('b'); expect(errors[1].code).toBe('a');",
      errors: [
        { messageId: 'indexed', suggestions: [] },
        {
          messageId: 'indexed',
          suggestions: [
            {
              messageId: 'containCause',
              data: { moved: 1, all: 2 },
              output: `expect(errors[0].code).not.toBe('b'); ${found}`,
            },
          ],
        },
      ],
    },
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

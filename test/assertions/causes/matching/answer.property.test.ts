import { expect, test } from 'vitest';
import { causesOf, containsCause, containsCauses, hasExactCauses } from '../../../../src/assertions/index';
import { chooser, random, shuffle } from '../../../support/random';
import { orRefusal } from '../../../support/refusals';
import { failure, http } from '../hand-rolled';

const SEED = Number(process.env.SEED ?? 1) * 1_000_000;
const FIELDS = ['email', 'sku', 'zip', 'age'];
const KEYS = [
  'errors',
  'fieldErrors',
  'issues',
  'error',
  'details',
  'detail',
  'message',
  'messages',
  'fields',
  'data',
  'meta',
  'cause',
  'allowed',
];

/** Each gives a different text for each number, so that texts that were equal stay equal, and no others become so. */
const WORDINGS = [
  (n) => `This value is not valid (${n}).`,
  (n) => `v${n}`,
  (n) => `too_short_${n}`,
  (n) => `必須${n}`,
  (n) => `Ann Lee ${n}`,
  (n) => `${n}`,
  (n) => `https://example.com/${n}`,
  (n) => `${FIELDS[n % 4]} is needed, ${n}`,
];

/** A failure as a function of its wording and of its order. */
function generate(next) {
  const pick = chooser(next);
  const field = () => pick(FIELDS);
  const text = () => {
    const n = Math.floor(next() * 4);
    return ({ word }) => word(n);
  };
  const fixed = (value) => () => value;
  const list = (items) => (style) => style.order(items).map((item) => item(style));
  const record = (members) => {
    const entries = Object.entries(members);
    return (style) => Object.fromEntries(style.order(entries).map(([key, inner]) => [key, inner(style)]));
  };
  const some = (make) => Array.from({ length: pick([1, 1, 2, 3]) }, make);
  const map = (leaf) => record(Object.fromEntries(some(() => [field(), leaf()])));
  const listed = () => list(some(text));
  const entry = () =>
    record({
      [pick(['field', 'field', 'path', 'param', 'where'])]: fixed(field()),
      [pick(['message', 'message', 'msg'])]: text(),
      ...(next() < 0.3 && { value: text() }),
    });
  const part = (depth) =>
    pick([
      text,
      listed,
      () => map(text),
      () => map(listed),
      () => map(() => record({ message: text() })),
      () => map(() => record({ error: text() })),
      () => map(() => pick([text, listed, () => fixed(3)])()),
      () => list(some(entry)),
      () => list(some(entry)),
      () => (depth > 0 ? body(depth - 1) : text()),
    ])();
  function body(depth) {
    const keys = new Set(some(() => (next() < 0.25 ? pick(FIELDS) : pick(KEYS))));
    const members = Object.fromEntries([...keys].map((key) => [key, part(depth)]));
    const extras = [
      {},
      { message: text() },
      { message: text(), code: fixed('E') },
      { success: fixed(false) },
      { status: fixed('fail') },
    ];
    return record({ ...pick(extras), ...members });
  }
  const write = body(1);
  const status = pick([400, 400, 422, 404, 409, 500]);
  const wrap = pick([
    (held) => http(status, held),
    (held) => http(status, JSON.stringify(held)),
    (held) => failure('Rejected', held),
    (held) => held,
  ]);
  return { build: (word, order) => wrap(write({ word, order })) };
}

const QUESTIONS = [
  ...FIELDS.map((field) => (held) => containsCause(held, field)),
  ...FIELDS.map((field, n) => (held, word) => containsCause(held, { field, message: word(n) })),
  ...FIELDS.map((field) => (held) => hasExactCauses(held, [field])),
  (held) => containsCauses(held, ['email', 'sku']),
  (held) => hasExactCauses(held, ['email', 'zip']),
  (held) => hasExactCauses(held, []),
  (held, word) => containsCause(held, { message: word(0) }),
  (held, word) => hasExactCauses(held, [{ message: word(1) }]),
  (held) => containsCause(held, { code: 'E' }),
  (held) => JSON.stringify(causesOf(held).map(({ field }) => field)),
];
const answersOf = (held, word) => QUESTIONS.map((ask) => orRefusal(() => ask(held, word)));
const asGiven = (items) => items;

function forEachFailure(check) {
  const faults = [];
  for (let seed = SEED; seed < SEED + 250; seed++) {
    const next = random(seed);
    const made = generate(next);
    const fault = check(made, next);
    if (fault) faults.push(`seed ${seed}: ${fault} in ${JSON.stringify(made.build(WORDINGS[1], asGiven))}`);
  }
  expect(faults.slice(0, 8), `${faults.length} faults`).toEqual([]);
}

test('rewording the text never changes an answer, though it may lead to a refusal', () => {
  const seen = new Set();
  forEachFailure(({ build }, next) => {
    const [a, b] = shuffle(WORDINGS, next)
      .slice(0, 2)
      .map((word) => answersOf(build(word, asGiven), word));
    for (const answer of a) seen.add(typeof answer === 'boolean' || answer === 'refused' ? answer : 'causes');
    const at = a.findIndex((answer, n) => answer !== b[n] && answer !== 'refused' && b[n] !== 'refused');
    return at >= 0 && `question ${at} gave ${a[at]} and ${b[at]}`;
  });
  expect(seen).toEqual(new Set([true, false, 'refused', 'causes']));
});

test('reordering keys and entries changes no answer and no refusal', () => {
  forEachFailure(({ build }, next) => {
    const [word] = WORDINGS;
    const [a, b] = [asGiven, (items) => shuffle(items, next)].map((order) => answersOf(build(word, order), word));
    const at = a.findIndex((answer, n) => answer !== b[n]);
    return at >= 0 && `question ${at} gave ${a[at]} and ${b[at]}`;
  });
});

/** Ways in which a failure says that `name` is at fault. */
const NAMINGS = [
  (name, text) => ({ errors: [{ field: name, message: text }] }),
  (name, text) => ({ errors: [{ loc: ['body', name], msg: text, type: 'missing' }] }),
  (name, text) => ({ errors: [{ where: name, message: text }] }),
  (name, text) => ({ errors: { [name.toUpperCase()]: [text] } }),
  (name, text) => ({ errors: { [`${name}.0`]: text } }),
  (name, text) => ({ anyName: [{ property: name, reason: text }] }),
  (name, text) => ({ meta: { moreErrors: { [name]: text } } }),
  (name, text) => ({ error: { message: text, field: name } }),
  ...['details', 'detail', 'fields', 'data', 'messages', 'error'].flatMap((key) => [
    (name, text) => ({ [key]: { [name]: [text] } }),
    (name, text) => ({ [key]: { [name]: { message: text } } }),
  ]),
];
/** These say so only in a failure that names no other field, since beside one they are data. */
const LONE_NAMINGS = [
  (name) => ({ message: `The ${name} is taken` }),
  (name) => ({ errors: [`${name}: is taken`] }),
  (name) => ({ column: name }),
  (name) => ({ meta: { target: [name] } }),
  (name) => ({ keyValue: { [name]: 1 } }),
  (name) => ({ details: { field: name } }),
  (name, text) => ({ details: [{ name, issue: text }] }),
  ...['details', 'fields', 'data', 'error'].map((key) => (name, text) => ({ [key]: { [name]: text } })),
  (name, text) => ({ [name]: [text] }),
];
const BESIDE = [
  {},
  { code: 'E' },
  { requestId: 'r', retry: true },
  { warnings: ['w'], input: { a: 1 } },
  { tags: ['news'] },
];

test('a field that a failure names is never called absent', () => {
  const seen = new Set();
  const absent = [];
  for (let seed = SEED; seed < SEED + 4000; seed++) {
    const next = random(seed);
    const pick = chooser(next);
    const [name, text] = [pick(FIELDS), pick(WORDINGS.slice(0, -1))(1)];
    const isLone = next() < 0.5;
    const others = isLone ? {} : pick([{}, { violations: [{ field: 'other', message: 'm' }] }, { formErrors: ['m'] }]);
    const members = Object.entries({
      message: 'Rejected',
      ...pick(BESIDE),
      ...others,
      ...pick(isLone ? LONE_NAMINGS : NAMINGS)(name, text),
    });
    const body = Object.fromEntries(shuffle(members, next));
    const status = pick([400, 422, 404, 409, 500]);
    const held = pick([
      http(status, body),
      failure('Rejected', body),
      { success: false, ...body },
      http(status, { error: body }),
      new Error('Outer', { cause: failure('Rejected', body) }),
    ]);
    const answer = orRefusal(() => containsCause(held, name));
    seen.add(answer);
    if (answer === false)
      absent.push(`seed ${seed}: ${name} in ${held.constructor.name} ${JSON.stringify(held.cause ?? held)}`);
  }
  expect(absent.slice(0, 8), `${absent.length} called absent`).toEqual([]);
  expect(seen).toEqual(new Set([true, 'refused']));
});

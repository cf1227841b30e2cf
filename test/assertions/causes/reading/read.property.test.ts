import * as v from 'valibot';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { causesOf, UsageError } from '../../../../src/assertions/index';
import python from '../../../data/python-bodies.json';
import { chooser, random } from '../../../support/random';
import { viaJson } from '../../../support/values';
import { everythingHeld } from '../held';

const { error } = z.object({ a: z.object({ b: z.string() }), c: z.string() }).safeParse({ a: {} });
const { issues } = v.safeParse(v.object({ a: v.string(), b: v.string() }), {});
const TREES = [z.flattenError(error), z.treeifyError(error), z.formatError(error), v.flatten(issues)];
const RECORDED = Object.values(python).flatMap(({ responses }) => Object.values(responses));

const isLiteral = (value) => value?.constructor === Object;
const failure = (more) => Object.assign(new Error('Rejected'), more);

const NOT_ENUMERABLE = [(inner) => new Error('Outer', { cause: inner }), (inner) => new AggregateError([inner])];
const CARRIERS = [
  ...NOT_ENUMERABLE,
  (inner) => failure({ error: inner }),
  (inner) => failure({ details: inner }),
  (inner) => failure({ errors: inner }),
  (inner) => ({ success: false, error: inner }),
  (inner) => ({ success: false, message: 'Rejected', errors: inner }),
  (inner) => ({ status: 422, body: inner }),
  (inner) => ({ status: 400, headers: {}, data: inner }),
  (inner) => ({ status: 200, body: { ok: false, error: inner } }),
  (inner) => failure({ response: { status: 422, data: inner } }),
  (inner) => ({ _tag: 'Left', left: inner }),
];
const UNKNOWN = Object.entries({
  requestId: 'r',
  zone: 'eu',
  retry: true,
  cost: 5,
  meta: { n: 1 },
  links: { self: '/a' },
  extra: null,
  tags: [],
  otherErrors: [{ what: 1 }],
});

/** Keys are added to a copy. An Error keeps its class and what it does not enumerate. */
function withUnknownKey(value, pick) {
  // TypeBox's error has private fields, which no copy can have.
  if (!isLiteral(value) && (!(value instanceof Error) || 'Errors' in value)) return value;
  const [key, extra] = pick(UNKNOWN);
  return isLiteral(value)
    ? { [key]: extra, ...value }
    : Object.defineProperty(Object.create(value, Object.getOwnPropertyDescriptors(value)), key, {
        value: extra,
        enumerable: true,
      });
}

/** JSON keeps only what is enumerable: it loses an Error's message and cause, and some validators' lists. */
function survivesJson(value) {
  const said = (held) => JSON.stringify(outcome(held)?.map(({ field, message }) => [field, message]));
  try {
    return said(viaJson(value)) === said(value);
  } catch {
    return false;
  }
}

function outcome(value) {
  try {
    return causesOf(value);
  } catch (refusal) {
    if (refusal instanceof UsageError && refusal.cause === undefined) return undefined;
    throw refusal;
  }
}

test('a known failure in known carriers, with unknown keys and through JSON, gives all its causes or a UsageError', async () => {
  const known = [...(await everythingHeld()), ...[...TREES, ...RECORDED].map((held) => [JSON.stringify(held), held])];
  const failures = known.filter(([, held]) => typeof held !== 'function' && outcome(held)?.length > 0);
  const sendable = new Set(failures.map(([, held]) => held).filter(survivesJson));
  const seen = { read: 0, refused: 0 };
  const lost = [];
  for (let seed = 1; seed <= 8000; seed++) {
    const next = random(seed);
    const pick = chooser(next);
    const [name, original] = pick(failures);
    const wanted = causesOf(original);
    let held = next() < 0.5 ? withUnknownKey(original, pick) : original;
    const steps = Array.from({ length: pick([0, 1, 1, 2, 3]) }, () => pick(CARRIERS));
    for (const wrap of steps) held = next() < 0.3 ? withUnknownKey(wrap(held), pick) : wrap(held);
    if (next() < 0.5 && sendable.has(original) && !steps.some((wrap) => NOT_ENUMERABLE.includes(wrap)))
      held = viaJson(held);
    const found = outcome(held);
    seen[found ? 'read' : 'refused']++;
    const left = found?.map(({ field, message }) => `${field} ${message}`);
    const isFound = ({ field, message }) => left.splice(left.indexOf(`${field} ${message}`) >>> 0, 1).length > 0;
    if (found && !wanted.every(isFound))
      lost.push(`${seed}: ${name} in carriers ${steps.map((wrap) => CARRIERS.indexOf(wrap))} gave ${left}`);
  }
  expect(lost.slice(0, 25), `${lost.length} lost causes`).toEqual([]);
  expect(seen.read).toBeGreaterThan(seen.refused * 5);
  expect(seen.refused).toBeGreaterThan(0);
});

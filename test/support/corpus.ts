// Seeded questions for a build of the package. test/data/released-answers.json holds what 0.1.0 answered, so the
// questions, and the generators behind them, must stay as they are.
import { makeExpected, makeList, SHAPE_NAMES } from './generate';
import { chooser, random, shuffle, shuffleDeep } from './random';
import { times } from './values';

const OPTIONS = [
  {},
  { partial: true },
  { strict: true },
  { deep: false },
  { ordered: [''] },
  { ordered: ['a', '**.c'] },
  { ordered: [/b$/] },
  { ignore: ['id', '**.b'] },
  { ignore: [/c$/] },
  { ignore: ['[0].a'] },
  { partial: true, strict: true, deep: false },
];

/** One letter for each of many seeded calls: `t`, `f`, or `u` for a UsageError. */
function verdicts(amount, ask) {
  const letter = (seed) => {
    try {
      return ask(random(seed), seed) ? 't' : 'f';
    } catch (error) {
      if (error.name === 'UsageError') return 'u';
      throw error;
    }
  };
  return times(amount, letter).join('');
}

export function listsFor(seed, options) {
  const next = random(seed);
  const pick = chooser(next);
  const [shape, size] = [pick(SHAPE_NAMES), pick([1, 2, 3, 5, 25, 40])];
  const recipe = { seed, shape, size, faults: pick([0, 0, 0.3, 1]), matchers: next() < 0.3, drop: next() < 0.5 };
  return [pick([shuffle, shuffleDeep, (list) => list])(makeList(recipe), next), makeExpected(recipe, options)];
}

function listVerdicts(orderless) {
  return ['unorderedEqual', 'containsAll', 'containsNone'].flatMap((name) =>
    OPTIONS.map((options) => [
      `${name} ${JSON.stringify(options, (_, value) => (value instanceof RegExp ? String(value) : value))}`,
      verdicts(100, (_, seed) => {
        const [actual, expected] = listsFor(seed, options);
        if (name === 'containsNone') return orderless[name](actual.slice(1), expected.slice(0, 1), options);
        return orderless[name](actual, name === 'containsAll' ? expected.slice(0, 4) : expected, options);
      }),
    ]),
  );
}

function otherVerdicts(orderless) {
  const rows = (next) => {
    const keys = chooser(next)([
      [0, 1, 2],
      [1, 2n],
      ['a', 'B'],
      [true, false],
      [new Date(1), new Date(2)],
      [1, null],
    ]);
    return times(chooser(next)([0, 1, 2, 3]), (id) => ({ id, key: chooser(next)(keys) }));
  };
  const path = (next, steps) => times(chooser(next)([0, 1, 2]), () => chooser(next)(steps));
  const sortings = [undefined, { descending: true }, { ranks: ['a', 'B', 1] }];
  return Object.entries({
    hasCounts: (next) => orderless.hasCounts(rows(next), 'key', chooser(next)([{}, { 1: 1 }, { a: 1, B: 0 }])),
    isSortedBy: (next) => orderless.isSortedBy(rows(next), 'key', chooser(next)(sortings)),
    hasMaxBy: (next) => orderless.hasMaxBy(rows(next), (row) => row.key, { id: 0 }),
    hasMinBy: (next) => orderless.hasMinBy(rows(next), 'key', { id: 1 }),
    fieldPathMatch: (next) =>
      orderless.fieldPathMatch(path(next, ['a', 0]), path(next, ['a', '0', '*', '**']).join('.')),
  }).map(([name, ask]) => [name, verdicts(100, ask)]);
}

/** Values for causes that tie on all else, by kind. */
const TIED = {
  primitives: [2, 10, -0, 0, 'b', 'B', '10', true, null, undefined, 1n, Number.NaN],
  objects: [{ n: 2 }, { n: 10 }, { n: '2' }, { m: 1 }, [2, 1], [1, 2], [10], {}, [], 5],
  'objects that hold dates': times(6, (n) => ({ at: new Date(n) })),
  Sets: times(6, (n) => new Set([n, 'a'])),
  Maps: times(6, (n) => new Map([['k', n]])),
  URLs: times(6, (n) => new URL(`https://example.com/${n}`)),
  errors: times(6, (n) => new Error(`${n}`)),
  'other built-ins': [/a/, /b/, Object(1), Buffer.from([2]), Buffer.from([10]), new Headers({ a: '1' }), new Date(1)],
  'instances with toJSON': times(6, (n) => Object.create({ toJSON: () => n })),
};

function tiedOrders({ causesOf }) {
  return Object.entries(TIED).map(([kind, values]) => {
    const causes = values.map((value, place) => ({ field: 'a', message: 'm', value, place }));
    return [`causesOf on tied ${kind}`, String(causesOf(causes).map(({ raw }) => raw.place))];
  });
}

export const answersOf = (orderless) =>
  Object.fromEntries([...listVerdicts(orderless), ...otherVerdicts(orderless), ...tiedOrders(orderless)]);

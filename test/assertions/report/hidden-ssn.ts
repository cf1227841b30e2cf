import { format } from 'pretty-format';
import sinon from 'sinon';
import { expect, test } from 'vitest';
import { matchers } from '../../../src/assertions/adapters/matchers';
import * as orderless from '../../../src/assertions/index';
import { thrownBy } from '../../support/outcomes';

expect.extend(matchers);

function calledWith(...args) {
  const spy = sinon.spy();
  spy(...args);
  return spy;
}

/** Tests every kind of message on a model. `make(name, ssn)` gives one whose `toJSON()` leaves out its ssn. */
export function testHiddenSsn(make) {
  const [ada, bob, twin] = [make('ada', 'hunter1'), make('bob', 'hunter2'), make('ada', 'hunter3')];
  const { assertUnorderedEqual, assertContainsAll, assertContainsNone, assertIsSortedBy, assertHasCounts } = orderless;
  const { assertCalledInAnyOrder, assertHasMaxBy, assertHasOrder, inEveryOrder, inStableOrder } = orderless;

  test.each(
    Object.entries({
      'a diff': () => assertUnorderedEqual(ada, twin),
      'a near miss': () => assertUnorderedEqual([bob, ada], [twin, bob]),
      'a part': () => assertUnorderedEqual(ada, { ssn: 'other' }, { partial: true }),
      'a field of objectContaining': () => assertUnorderedEqual(ada, expect.objectContaining({ ssn: 'other' })),
      'a matcher of ours': () => assertUnorderedEqual({ all: [ada] }, { all: expect.containsAll([twin]) }),
      'a call': () => assertCalledInAnyOrder(calledWith(1, ada), [[1, twin]]),
      'a sort key': () => assertIsSortedBy([bob, ada], 'ssn'),
      "a sort key's path": () => assertIsSortedBy([{ user: bob }, { user: ada }], 'user.ssn'),
      'a group': () => assertHasCounts([ada], 'ssn', {}),
      'a group of steps': () => assertHasOrder([ada, bob], [{ name: 'ada' }, { name: 'bob' }], { per: 'ssn' }),
      'the greatest key': () => assertHasMaxBy([ada, bob], 'ssn', { name: 'ada' }),
    }),
  )('%s names the field and masks its text', (_, run) => {
    const { message } = thrownBy(run);
    expect(message).toMatch(/ssn.*"<masked>"/s);
    expect(message).not.toContain('hunter');
  });

  test.each(
    Object.entries({
      leftovers: () => assertUnorderedEqual([ada, 1], [bob, 2, 3]),
      'a model that objectContaining holds': () => assertUnorderedEqual({}, expect.objectContaining(ada)),
      'a missing item': () => assertContainsAll([], [ada]),
      'an unwanted item': () => assertContainsNone([ada], [ada]),
      'an unexpected call': () => assertCalledInAnyOrder(calledWith(ada), []),
      "a function's key": () => assertIsSortedBy([bob, ada], (one) => one.ssn),
      "a function's list of keys": () => assertIsSortedBy([bob, ada], (one) => [one.ssn], { compare: (a, b) => a - b }),
      'the refusal of a part': () => assertContainsNone([ada], [{ name: 'ada' }]),
      'the refusal of a missing key': () => assertHasCounts([ada], 'age', {}),
      'an order that fails': () => inEveryOrder([ada, bob], ([first]) => first === ada),
    }),
  )('%s shows no hidden text', (_, run) => {
    const { name, message } = thrownBy(run);
    expect(name).toMatch(/^(?:Mismatch|Usage)Error$/);
    expect(message).not.toMatch(/hunter|cannot be shown/);
  });

  test('what toJSON() gives is shown', () => {
    expect(thrownBy(() => assertUnorderedEqual(ada, bob)).message).toMatch(/- .*name: "bob"\n\+ .*name: "ada"/);
    expect(thrownBy(() => assertHasCounts([ada], (one) => one.name, {})).message).toContain('"ada": unexpected');
  });

  test('a snapshot has the name, and is the same for any ssn', () => {
    expect(format(inStableOrder([ada]))).toContain('"name": "ada"');
    expect(format(inStableOrder([ada]))).toBe(format(inStableOrder([twin])));
  });
}

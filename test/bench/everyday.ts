// What most tests do, measured with whichever `expect` is given, so that it can also run inside Jest's sandbox.
import { times } from '../support/values';
import { cause, cell, fresh, nested, shuffled } from './data';
import { race } from './race';

const SIZES = [2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 25, 32, 50];
const ROWS = { flat: cause, 'flat with no id': (i) => cell((i % 3) + 50 * Math.floor(i / 3)), nested };
const CALLS = 50;

/** Milliseconds for one call of ours and one of `toEqual`, at each size and for each kind of row. */
export function shortLists(expect) {
  // The first sizes would otherwise be timed before either side's code is optimised.
  measure(expect, [2, 5, 10]);
  return measure(expect, SIZES);
}

function measure(expect, sizes) {
  return sizes.flatMap((size) =>
    Object.entries(ROWS).map(([kind, make]) => {
      const calls = (matcher, arrange) => () => {
        const rows = times(size, make);
        const pairs = times(CALLS, () => [arrange(fresh(rows)), fresh(rows)]);
        return () => pairs.every(([actual, expected]) => expect(actual)[matcher](expected) === undefined);
      };
      const { ours, toEqual } = race(
        { ours: calls('toEqualUnordered', (rows) => rows.reverse()), toEqual: calls('toEqual', (rows) => rows) },
        21,
      );
      return { size, kind, times: [ours / CALLS, toEqual / CALLS] };
    }),
  );
}

/** Milliseconds for 10,000 flat rows, without options and with `partial`. */
export function flatAndPartial(expect) {
  const rows = times(10_000, cause);
  const call = (options) => () => {
    const [actual, expected] = [fresh(shuffled(rows)), fresh(rows)];
    return () => expect(actual).toEqualUnordered(expected, options) === undefined;
  };
  return Object.values(race({ flat: call(), partial: call({ partial: true }) }, 21));
}

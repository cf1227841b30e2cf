import { blameCaller, UsageError } from '../../shared/errors';
import { isThenable } from '../../shared/kinds';
import { readInteger, readOptions } from '../../shared/options';
import { count } from '../../shared/text';
import { inOrderRules } from '../equality/rules';
import { receivedList } from '../received';
import type { Page } from '../report/page';
import { Printer } from '../report/printer';
import type { Secrets } from '../report/secrets';
import { attempt, type Failure, type Outcome, requireCheck } from './attempt';
import { mismatch, writeFailure } from './failure-report';
import { type Trial, tryOrders } from './order-trial';
import { differingPositions, MAX_EXHAUSTIVE_ITEMS, type Order, ordersOf } from './orders';

/**
 * How `inEveryOrder` samples the orders of more than 6 items.
 *
 * @example
 * inEveryOrder(rows, check, { runs: 500, seed: 7 });
 */
export interface OrderOptions {
  /** How many orders to try, the given and the reversed one included. The default is 100. */
  readonly runs?: number | undefined;
  /** Chooses the shuffles. The default is 1, so every run of a test tries the same ones. */
  readonly seed?: number | undefined;
}

/**
 * Calls `check` with a fresh array of `items` in every order, or in a sample of orders past 6 items. Throws a
 * `MismatchError` if `check` fails in any, by the rules of `eventually`. If `check` returns a promise, so does this:
 * await it. A failure shows a passing and a failing order that are one swap apart. A check written `() =>` is refused,
 * since it never sees another order.
 *
 * @example
 * inEveryOrder(status.details.causes, (causes) => assertContainsCause(causes, '**.cpu'));
 */
export function inEveryOrder<T, R>(
  items: Iterable<T>,
  check: (items: T[]) => R,
  options?: OrderOptions,
): [R] extends [never] ? undefined : R extends PromiseLike<unknown> ? Promise<undefined> : undefined;
export function inEveryOrder(
  items: unknown,
  check: (items: unknown[]) => unknown,
  options?: unknown,
): Promise<undefined> | undefined {
  const origin = blameCaller(new Error(), inEveryOrder);
  requireCheck(check);
  const settings = readOptions(options, ['runs', 'seed']);
  const [runs, seed] = [readInteger(settings, 'runs', 100, 1), readInteger(settings, 'seed', 1)];
  const list = Array.from(receivedList(items));
  if (list.length > 1 && ignoresArguments(check)) {
    const advice = 'Use the list that it is given: inEveryOrder(items, (reordered) => …).';
    throw blameCaller(
      new UsageError(`The check takes no argument, so it sees no other order. ${advice}`),
      inEveryOrder,
    );
  }
  const trial = tryOrders(ordersOf(list.length, runs, seed));
  let lastThrown: Failure | undefined;

  function advance(outcome: Outcome): IteratorResult<Order, Trial | undefined> {
    if (!outcome.passed && outcome.threw) lastThrown = outcome;
    return trial.next(outcome);
  }

  function proceed(from: IteratorResult<Order, Trial | undefined>): Promise<undefined> | undefined {
    let step = from;
    while (!step.done) {
      const order = step.value;
      const outcome = attempt(() => check(order.map((index) => list[index])));
      if (isThenable(outcome)) return (outcome as Promise<Outcome>).then((settled) => proceed(advance(settled)));
      step = advance(outcome as Outcome);
    }
    const result = step.value;
    if (result === undefined) return undefined;
    const sample = list.length <= MAX_EXHAUSTIVE_ITEMS ? '' : ` tried (seed ${seed})`;
    throw mismatch('inEveryOrder(items, check)', origin, lastThrown, (page, secrets) => {
      secrets.learnFrom(list);
      explain(page, list, result, sample, secrets);
    });
  }

  return proceed(trial.next());
}

/** Empty parentheses, or only a comment in them, before any other parenthesis. An arrow is captured. */
const NO_PARAMETERS = /^[^(]*\((?:\s|\/\*[^*]*\*\/)*\)\s*(=>)?/;

/** `length` alone is also 0 for `(...args) =>`, `(list = []) =>`, a mock and a bound function, which all may see the list. */
function ignoresArguments(check: (items: unknown[]) => unknown): boolean {
  const text = Function.prototype.toString.call(check);
  const head = check.length === 0 && NO_PARAMETERS.exec(text);
  return Boolean(head && (head[1] || !/\barguments\b|\[native code\]/.test(text)));
}

function explain(page: Page, items: readonly unknown[], trial: Trial, sample: string, secrets: Secrets): void {
  const { tried, failed, passing, failing } = trial;
  if (passing === undefined) {
    page.line(`The check failed in every order${sample}, ${count(tried)} in all, so order is not the problem.`);
  } else {
    page.line(`The check failed in ${count(failed)} of ${count(tried, 'order')}${sample}.`);
    const swapped = differingPositions(passing, failing.order);
    const printer = new Printer(inOrderRules(), secrets);
    const shown = items.length <= 8 ? [...items.keys()] : swapped;
    const write = (heading: string, order: Order): void =>
      page.section(heading, shown, shown.length, (at) => {
        page.line(`${swapped.includes(at) ? '>' : ' '} [${at}] ${printer.print(items[order[at]!], undefined, 200)}`);
      });
    if (swapped.length === 0) page.line('The same order both passed and failed, so something else is flaky.');
    write(shown === swapped ? 'It passes in an order with:' : 'It passes in this order:', passing);
    write('It fails with those two swapped:', failing.order);
  }
  writeFailure(page, 'Failure:', failing.failure, secrets);
}

// How an asymmetric form, such as `expect.containsAll(…)`, is printed in a runner's own failure. The runner creates the
// form's class and drops our message, so the only hook is to replace the method that prints it.
import { inOrderRules } from '../../equality/rules';
import { isList, isObject, isRegExp } from '../../kinds';
import { Printer } from '../../report/printer';
import { tryOut } from '../../try-out';
import { readProperty } from '../../values/properties';

interface Form {
  readonly sample: readonly unknown[];
  toAsymmetricMatcher(): string;
}

const WIDTH = 1000;

/**
 * Why a form last refused a value, keyed by the form's first argument, since a matcher is not told which form called
 * it.
 */
const refusals = new WeakMap<object, string | undefined>();

export function noteRefusal(expected: unknown, reason: string | undefined): void {
  if (isObject(expected) && refusals.get(expected) !== reason) refusals.set(expected, reason);
}

const adapted = new WeakSet<object>();

/** Makes `expect[name](…)` show its arguments, and why it refused a value. */
export function adaptPrinting(expect: unknown, name: string): void {
  const makeForm = readProperty(expect, name);
  if (typeof makeForm !== 'function' || adapted.has(makeForm)) return;
  adapted.add(makeForm);
  const probe: Form = makeForm({});
  const print = probe.toAsymmetricMatcher;
  if (typeof print !== 'function') return;
  const usesString = print.call(probe).includes('[object Object]');
  Object.getPrototypeOf(probe).toAsymmetricMatcher = function (this: Form): string {
    // Snapshots store this text for a property matcher, so it stays unchanged whenever it already shows the arguments.
    const text = usesString && !this.sample.every(isShownByString) ? printForm(this) : print.call(this);
    const refusal = refusals.get(this.sample[0] as object);
    return refusal === undefined ? text : `${text} (refused: ${refusal})`;
  };
}

function isShownByString(argument: unknown): boolean {
  const isSimple = (value: unknown): boolean => (isObject(value) ? isRegExp(value) : typeof value !== 'symbol');
  return isList(argument) ? argument.every(isSimple) : isSimple(argument);
}

function printForm(form: Form): string {
  const printer = new Printer(inOrderRules());
  return `${form}<${form.sample.map((argument) => printer.print(argument, undefined, WIDTH)).join(', ')}>`;
}

let jestExpects: readonly unknown[] | undefined;

/**
 * Adapts every Jest `expect` that is in use, since we cannot tell which one `expect.extend(matchers)` was called on.
 */
export function adaptPrintingInJest(name: string): void {
  jestExpects ??= findJestExpects();
  for (const expect of jestExpects) adaptPrinting(expect, name);
}

function findJestExpects(): unknown[] {
  const require = tryOut(() => process.getBuiltinModule('node:module').createRequire(`${process.cwd()}/`));
  return [
    readProperty(globalThis, 'expect') ?? tryOut(() => require?.('@jest/globals').expect),
    // Loading this package would reset the built-in matchers, so it is only looked up.
    tryOut(() => require?.cache[require.resolve('expect')]?.exports.expect),
  ];
}

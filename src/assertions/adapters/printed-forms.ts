// How an asymmetric form, such as `expect.containsAll(…)`, is printed in a runner's own failure. The runner creates the
// form's class and drops our message, so the only hook is to replace the method that prints it.

import { isList, isObject, isRegExp } from '../../shared/kinds';
import { refusalOf } from '../checks/forms/refusals';
import { inOrderRules } from '../equality/rules';
import { Printer } from '../report/printer';
import { tryOut } from '../try-out';
import { registry } from './registry';

interface Form {
  readonly sample: readonly unknown[];
  toAsymmetricMatcher(): string;
}

const WIDTH = 1000;

export const FORM_NAMES = Object.keys(registry).filter((name) => !name.startsWith('to'));

/** Makes each form show its arguments, and why it refused a value. Call it after `expect.extend`. */
export function adaptForms(expect: unknown): void {
  for (const name of FORM_NAMES) adaptClassOf((expect as Record<string, () => Form>)[name]!());
}

/**
 * Does the same for forms whose class does not exist yet, or belongs to an `expect` that we are never shown, such as
 * the one that Playwright's `extend` returns. In Jest and Playwright all matchers share a base class, whose constructor
 * ends by setting `inverse`.
 */
export function adaptFutureForms(expect: unknown): void {
  const stock = tryOut(() => (expect as { anything(): object }).anything());
  const base: object | undefined = stock && Object.getPrototypeOf(Object.getPrototypeOf(stock));
  if (!base || !Object.hasOwn(base, 'getMatcherContext')) return;
  Object.defineProperty(base, 'inverse', {
    configurable: true,
    set(this: Form, value: unknown) {
      Object.defineProperty(this, 'inverse', { value, writable: true, enumerable: true, configurable: true });
      adaptClassOf(this);
    },
  });
}

const seen = new WeakSet<Form>();

function adaptClassOf(form: Form): void {
  const prototype: Form = Object.getPrototypeOf(form);
  if (seen.has(prototype)) return;
  seen.add(prototype);
  const probe: Form = Object.create(prototype, { sample: { value: [{}] } });
  if (!FORM_NAMES.includes(tryOut(() => String(probe)) ?? '')) return;
  const print = prototype.toAsymmetricMatcher;
  const usesString = print.call(probe).includes('[object Object]');
  prototype.toAsymmetricMatcher = function (this: Form): string {
    // Snapshots store this text for a property matcher, so it stays unchanged whenever it already shows the arguments.
    const text = usesString && !this.sample.every(isShownByString) ? printForm(this) : print.call(this);
    const refusal = refusalOf(this.sample[0]);
    return refusal === undefined ? text : `${text} (refused: ${refusal})`;
  };
}

function isShownByString(argument: unknown): boolean {
  const isSimple = (value: unknown): boolean => (isObject(value) ? isRegExp(value) : typeof value !== 'symbol');
  return isList(argument) ? argument.every(isSimple) : isSimple(argument);
}

function printForm(form: Form): string {
  const rules = inOrderRules();
  // Snapshots store this text, with the members of a Set or a Map sorted.
  const print = (argument: unknown): string => new Printer(rules).sortedText(argument, rules.root, undefined, WIDTH);
  return `${form}<${form.sample.map(print).join(', ')}>`;
}

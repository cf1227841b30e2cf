// Explains `hasOrder`. It shows no indexes, since they change with how groups and other items are interleaved.

import { count } from '../../shared/text';
import type { Rules } from '../equality/rules';
import { everyIndex } from '../pairing/pairing';
import { writeItems } from './lists';
import type { Page } from './page';
import { Printer } from './printer';

/** An item, and the index of the step that it fits. */
export interface Occurrence {
  readonly item: unknown;
  readonly step: number;
}

export interface StepGroup {
  readonly key: unknown;
  /** In the order they came. */
  readonly occurrences: readonly Occurrence[];
}

interface Outcome {
  readonly steps: readonly unknown[];
  readonly rules: Rules;
  /** How to name and print the key of a group. Without one there is at most one group. */
  readonly per: { readonly label: string; print(key: unknown): string } | undefined;
  readonly groups: readonly StepGroup[];
  readonly wrong: readonly StepGroup[];
  /** The items that fit no step. */
  readonly others: readonly unknown[];
}

const SHOWN = 5;

export function writeSteps(page: Page, { steps, rules, per, groups, wrong, others }: Outcome): void {
  const printer = new Printer(rules);
  const scope = rules.root.item();
  // In a step, `undefined` requires the field to be missing, so it must be printed.
  const stepPrinter = new Printer({ ...rules, strict: true });
  const nameStep = (step: number): string =>
    `step ${step + 1}, ${page.style.expected(stepPrinter.print(steps[step], scope, 80))}`;
  const itemsOf = (some: readonly Occurrence[]): unknown[] => some.map(({ item }) => item);
  const pick = (some: readonly Occurrence[]): unknown => printer.order.sort(itemsOf(some), scope)[0];

  function writeFaults(occurrences: readonly Occurrence[]): void {
    page.some(missingSteps(occurrences, steps.length), SHOWN, (step) => page.line(`No item fits ${nameStep(step)}.`));
    const swap = firstSwap(occurrences);
    if (swap === undefined) return;
    const tooEarly = pick(swap.tooEarly);
    const from = occurrences.findIndex(({ item }) => Object.is(item, tooEarly));
    const tooLate = pick(occurrences.slice(from).filter(({ step }) => step === swap.step));
    page.line(`Expected ${nameStep(swap.step)}, before ${nameStep(swap.next)}. These came the other way round:`);
    page.indented(() => {
      for (const item of [tooEarly, tooLate]) page.line(page.style.received(printer.print(item, scope)));
    });
  }

  const all = groups.flatMap(({ occurrences }) => occurrences);
  const what = `the ${count(steps.length, 'step')} in order`;
  if (per === undefined || groups.length === 0) {
    page.line(`The list ${groups.length > 0 && wrong.length === 0 ? 'has' : 'does not have'} ${what}.`);
    page.gap();
    writeFaults(all);
  } else {
    page.line(
      `${count(groups.length - wrong.length)} of ${count(groups.length, 'group')} by ${per.label} had ${what}.`,
    );
    const sorted = [...wrong].sort((a, b) => printer.order.compare(a.key, b.key));
    page.some(sorted, SHOWN, ({ key, occurrences }) => {
      page.gap();
      page.line(`With ${per.label} ${per.print(key)}:`);
      page.indented(() => writeFaults(occurrences));
    });
  }
  if (groups.length > 0 && wrong.length === 0) writeItems({ page, printer }, 'Matched', itemsOf(all), scope);
  else if (missingSteps(all, steps.length).length > 0) writeItems({ page, printer }, 'Fitting no step', others, scope);
}

function missingSteps(occurrences: readonly Occurrence[], steps: number): number[] {
  const found = new Set(occurrences.map(({ step }) => step));
  return everyIndex(steps).filter((step) => !found.has(step));
}

interface Swap {
  readonly step: number;
  /** The next step that some item fits. */
  readonly next: number;
  /** The items of `next` that came before an item of `step`. */
  readonly tooEarly: readonly Occurrence[];
}

function firstSwap(occurrences: readonly Occurrence[]): Swap | undefined {
  const [first, last] = [new Map<number, number>(), new Map<number, number>()];
  occurrences.forEach(({ step }, at) => {
    if (!first.has(step)) first.set(step, at);
    last.set(step, at);
  });
  const found = [...first.keys()].sort((a, b) => a - b);
  const at = found.findIndex((step, index) => index > 0 && first.get(step)! < last.get(found[index - 1]!)!);
  if (at === -1) return undefined;
  const [step, next] = [found[at - 1]!, found[at]!];
  return { step, next, tooEarly: occurrences.slice(0, last.get(step)).filter((one) => one.step === next) };
}

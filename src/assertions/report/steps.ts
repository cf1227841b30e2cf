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
  const nameStep = (step: number): string =>
    `step ${step + 1}, ${page.style.expected(printer.print(steps[step], scope, 80))}`;

  function writeFaults(occurrences: readonly Occurrence[]): void {
    page.some(missingSteps(occurrences, steps.length), SHOWN, (step) => page.line(`No item fits ${nameStep(step)}.`));
    const at = occurrences.findIndex(({ step }, index) => index > 0 && step < occurrences[index - 1]!.step);
    if (at === -1) return;
    const [early, late] = [occurrences[at - 1]!, occurrences[at]!];
    page.line(`Expected ${nameStep(late.step)}, before ${nameStep(early.step)}. These came the other way round:`);
    page.indented(() => {
      for (const { item } of [early, late]) page.line(page.style.received(printer.print(item, scope)));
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
  const fitting = all.map(({ item }) => item);
  if (groups.length > 0 && wrong.length === 0) writeItems({ page, printer }, 'Matched', fitting, scope);
  else if (missingSteps(all, steps.length).length > 0) writeItems({ page, printer }, 'Fitting no step', others, scope);
}

function missingSteps(occurrences: readonly Occurrence[], steps: number): number[] {
  const found = new Set(occurrences.map(({ step }) => step));
  return everyIndex(steps).filter((step) => !found.has(step));
}

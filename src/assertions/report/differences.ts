import { isObject, type Properties } from '../../shared/kinds';
import type { Comparison } from '../equality/comparison';
import { comparableContents, startComparison } from '../equality/equal';
import { pairsEvery } from '../equality/pair-items';
import type { Rules } from '../equality/rules';
import { askTesters } from '../equality/runner';
import { ANY_ONE } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { type Content, itemScope } from '../values/content';
import { isMatcher } from '../values/matcher';
import { type Change, changedFields } from './changes';
import { type Report, writeChange } from './diff';
import { writeInsideMatcher } from './inside-matchers';
import { findLeftovers } from './leftovers';
import { changedParents, writeLinked } from './linked';
import { writeInOrder, writeLeftovers } from './lists';
import { OUTSIDE, type Position, positionInside } from './omission';
import type { Page } from './page';
import { writeNoteOnIgnore } from './paths';
import { Printer } from './printer';
import type { Secrets } from './secrets';

const SHOWN = 10;
/** Deeper than this, a list with one changed item becomes a `[*]` in the path instead of a further heading. */
const MAX_INDENT = 10;
/** `writeLinked` takes over on the first way back to an open pair, or after this many levels of a cyclic value. */
const MAX_CYCLIC_DEPTH = 16;

/** Walks two unequal values down to the fields that differ, and writes those. */
export class Differences implements Report {
  readonly printer: Printer;
  private readonly open: Change[] = [];
  private isLinked = false;

  constructor(
    readonly page: Page,
    readonly comparison: Comparison,
    secrets?: Secrets,
    public position: Position = OUTSIDE,
  ) {
    this.printer = new Printer(comparison.rules, secrets);
  }

  under(rules: Rules): Report {
    const { page, comparison, printer, position } = this;
    return new Differences(page, startComparison(rules, comparison.runner), printer.secrets, position);
  }

  write(change: Change): void {
    const { open, page } = this;
    const { actual, expected } = change;
    if (open.length === 0) this.isLinked = false;
    if (open.length === MAX_CYCLIC_DEPTH && this.printer.order.cycles.finds(open[0]!.expected)) this.isLinked = true;
    this.isLinked ||= open.some((outer) => outer.actual === actual && outer.expected === expected);
    if (this.isLinked) return;
    for (const value of [actual, expected]) this.printer.secrets.learnFrom(value);
    const before = page.lines.length;
    const outer = this.position;
    this.position = positionInside(change.position ?? outer, actual, expected);
    if (isObject(actual) && isObject(expected)) {
      open.push(change);
      this.writeInside(actual, expected, change);
      open.pop();
    }
    if (this.isLinked && open.length === 0) {
      page.lines.length = before;
      writeLinked(this, change, change.position ?? outer);
    }
    this.position = outer;
    if (page.lines.length === before) writeChange(this, change);
    if (open.length === 0 && change.path === '') writeNoteOnIgnore(this);
  }

  writeAll(changes: readonly Change[]): void {
    this.page.some(changes, SHOWN, (one) => this.write(one));
  }

  private writeInside(actual: Properties, expected: Properties, change: Change): void {
    const { comparison } = this;
    const { path } = change;
    if (isMatcher(expected)) {
      writeInsideMatcher(this, actual, expected, path);
      return;
    }
    const contents = comparableContents(actual, expected, change.scope, comparison);
    if (contents === undefined || askTesters(actual, expected, comparison.runner) === false) return;
    const [received, wanted, scope] = contents;
    // These are clearer whole: 19.95 and 91.59 and not their digits, or a FormData and not its files.
    if (received.printValue && wanted.printValue && received.printValue() !== wanted.printValue()) return;
    if (wanted.atom && wanted.items) return;
    const before = this.page.lines.length;
    if (wanted.items) this.writeItems(received.items!, wanted, { ...change, scope });
    // Users know an iterable by its items. Its properties and its state are often internals that repeat them.
    if ((received.yields || received.state) && this.page.lines.length > before) return;
    this.writeAll(changedFields(comparison, received, wanted, { scope, path }));
  }

  private writeItems(actual: readonly unknown[], expected: Content, change: Change): void {
    if (expected.ordered) {
      writeInOrder(this, actual, expected, change);
      return;
    }
    const lists = { actual, expected: expected.items!, scope: itemScope(expected, change.scope) };
    const isSameSize = actual.length === lists.expected.length;
    // A Set or a Map may differ in its properties alone.
    if (expected.properties && isSameSize && pairsEvery(lists, this.comparison)) return;
    this.isLinked ||= changedParents(this, lists, '').length > 0;
    if (this.isLinked) return;
    const leftovers = findLeftovers(this, lists);
    const { matched, nearMisses } = leftovers;
    const [only] = nearMisses;
    const isOneChange = only && isSameSize && only.count === actual.length - matched;
    if (isOneChange && this.open.length > 1 && (matched === 0 || this.page.level >= MAX_INDENT)) {
      this.write({ ...only, scope: lists.scope, path: appendStep(change.path, ANY_ONE) });
    } else {
      writeLeftovers(this, leftovers, change.path);
    }
  }
}

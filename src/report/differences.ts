import type { Comparison } from '../equality/comparison';
import { comparableContents, equalProperty, hasProperty, keysToCompare } from '../equality/equal';
import { pairsEvery } from '../equality/item-sides';
import { askTesters } from '../equality/runner';
import { isObject, isRecord, type Properties } from '../kinds';
import { ANY_ONE } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { toSegment } from '../paths/segment';
import { type Content, itemScope } from '../values/content';
import { holdsCredentials, PUBLIC_KEYS } from '../values/credentials';
import { containedFields, isMatcher } from '../values/matcher';
import { isListed, keysOf, read } from '../values/properties';
import { ABSENT, type Change, labelOf, type Report, writeChange } from './diff';
import { findLeftovers } from './leftovers';
import { writeInOrder, writeLeftovers } from './lists';
import type { Page } from './page';
import { compareKeys, Printer } from './printer';

const SHOWN = 10;
/** Deeper than this, a list with one changed item becomes a `[*]` in the path instead of a further heading. */
const MAX_INDENT = 10;

/** Walks two unequal values down to the fields that differ, and writes those. */
export class Differences implements Report {
  readonly printer: Printer;
  private readonly open: Change[] = [];

  constructor(
    readonly page: Page,
    readonly comparison: Comparison,
  ) {
    this.printer = new Printer(comparison.rules);
  }

  write(change: Change): void {
    const { actual, expected, path } = change;
    if (this.open.some((outer) => outer.actual === actual && outer.expected === expected)) {
      this.page.line(`${labelOf(path)}leads back to a value that differs`);
      return;
    }
    const before = this.page.lines.length;
    if (isObject(actual) && isObject(expected)) {
      this.open.push(change);
      this.writeInside(actual, expected, change);
      this.open.pop();
    }
    if (this.page.lines.length === before) writeChange(this, change);
  }

  private writeInside(actual: Properties, expected: Properties, change: Change): void {
    const { scope, path } = change;
    const { comparison } = this;
    if (isMatcher(expected)) {
      this.writeContained(actual, containedFields(expected) ?? {}, path);
      return;
    }
    const contents = comparableContents(actual, expected, scope, comparison.rules);
    if (contents === undefined || askTesters(actual, expected, comparison.runner) === false) return;
    const [received, wanted] = contents;
    if (received.properties && wanted.properties) this.writeProperties(received.properties, wanted.properties, change);
    if (wanted.items) this.writeItems(received.items!, wanted, change);
    received.slots?.forEach(({ value, scope: inner, key }, at) => {
      const other = wanted.slots![at]!.value;
      if (comparison.equal(value, other, inner)) return;
      this.write({
        actual: value,
        expected: other,
        scope: inner,
        path: key === undefined ? path : appendStep(path, key),
      });
    });
  }

  private writeProperties(actual: Properties, expected: Properties, change: Change): void {
    const { comparison, page } = this;
    const { rules } = comparison;
    const isSecret = holdsCredentials(change.actual) || holdsCredentials(change.expected);
    const keys = keysToCompare(actual, expected, rules)
      .filter((key) => !equalProperty(actual, expected, key, change.scope, comparison))
      .sort(compareKeys);
    const side = (owner: Properties, key: PropertyKey, isThere: boolean): unknown =>
      isThere && (rules.strict || read(owner, key) !== undefined) ? read(owner, key) : ABSENT;
    page.some(keys, SHOWN, (key) => {
      const path = appendStep(change.path, toSegment(key));
      if (isSecret && !PUBLIC_KEYS.includes(key)) {
        page.line(`${labelOf(path)}differs, and is not shown because it may hold credentials`);
        return;
      }
      const received = side(actual, key, hasProperty(actual, key, rules));
      const wanted = side(expected, key, isListed(expected, key));
      this.write({ actual: received, expected: wanted, scope: change.scope.property(key), path });
    });
  }

  /** The fields that an `expect.objectContaining` rejects. No options apply inside it. */
  private writeContained(actual: Properties, fields: Properties, path: string): void {
    if (!isRecord(actual) || holdsCredentials(actual)) return;
    const plain = this.comparison.plain();
    const scope = plain.rules.root;
    const inside = new Differences(this.page, plain);
    const keys = keysOf(fields).filter((key) => !plain.equal(read(actual, key), read(fields, key), scope));
    this.page.some(keys.sort(compareKeys), SHOWN, (key) => {
      const received = key in actual ? read(actual, key) : ABSENT;
      inside.write({ actual: received, expected: read(fields, key), scope, path: appendStep(path, toSegment(key)) });
    });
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
    const leftovers = findLeftovers(this, lists);
    const {
      matched,
      nearMisses: [only],
    } = leftovers;
    const isOneChange = only && isSameSize && only.count === actual.length - matched;
    if (isOneChange && this.open.length > 1 && (matched === 0 || this.page.level >= MAX_INDENT)) {
      this.write({ ...only, scope: lists.scope, path: appendStep(change.path, ANY_ONE) });
    } else {
      writeLeftovers(this, leftovers, change.path);
    }
  }
}

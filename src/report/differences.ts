import type { Comparison } from '../compare/comparison';
import { type Content, itemScope, type ListContent } from '../compare/content';
import { askTesters, comparableContents, equalProperty, hasProperty, keysToCompare } from '../compare/equal';
import { containedFields, isMatcher } from '../compare/matcher';
import { pairsEvery } from '../compare/pair-items';
import { hasOwn, keysOf, read } from '../compare/properties';
import type { Scope } from '../compare/scope';
import { isObject, isRecord, type Properties } from '../kinds';
import { ANY_ONE } from '../paths/parse-pattern';
import { appendStep } from '../paths/print-path';
import { toSegment } from '../paths/segment';
import { holdsCredentials, PUBLIC_KEYS } from '../values/credentials';
import { ABSENT, type Change, labelOf, writeChange } from './change';
import { compareKeys } from './id-like';
import { findLeftovers, type Lists, type NearMiss } from './leftovers';
import { writeListReport } from './list-report';
import { writeOrderedReport } from './ordered-report';
import type { Page } from './page';
import { Printer } from './printer';

const SHOWN = 10;
/** Deeper than this, a list with one changed item becomes a `[*]` in the path instead of a further heading. */
const MAX_INDENT = 10;

/** Walks two unequal values down to the fields that differ, and writes those. */
export class Differences {
  readonly printer: Printer;
  private readonly open: Change[] = [];

  constructor(
    private readonly page: Page,
    private readonly comparison: Comparison,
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
    if (this.page.lines.length === before) writeChange(this.page, this.printer, change);
  }

  writeList(lists: Lists, path: string, allowsMore = false): void {
    const { page, printer, comparison } = this;
    const { scope } = lists;
    const leftovers = findLeftovers(lists, comparison, printer);
    const [only] = leftovers.nearMisses;
    const { matched } = leftovers;
    const isOneChange = lists.actual.length === lists.expected.length && only?.count === lists.actual.length - matched;
    if (only && isOneChange && this.open.length > 1 && (matched === 0 || page.level >= MAX_INDENT)) {
      this.write({ ...only, scope, path: appendStep(path, ANY_ONE) });
      return;
    }
    const writeNearMiss = (nearMiss: NearMiss): void => this.write({ ...nearMiss, scope, path: '' });
    writeListReport({ page, printer, comparison, lists, leftovers, path, allowsMore, writeNearMiss });
  }

  private writeInside(actual: Properties, expected: Properties, change: Change): void {
    const { scope, path } = change;
    const { comparison } = this;
    if (isMatcher(expected)) {
      this.writeContained(actual, containedFields(expected) ?? {}, path);
      return;
    }
    const contents = comparableContents(actual, expected, scope, comparison.rules);
    if (contents === undefined || askTesters(actual, expected, comparison) === false) return;
    const [received, wanted] = contents;
    if (received.properties && wanted.properties) this.writeProperties(received.properties, wanted.properties, change);
    if (wanted.kind === 'list') this.writeItems(received as ListContent, wanted, scope, path);
    for (const inner of innerChanges(received, wanted, change)) {
      if (!comparison.equal(inner.actual, inner.expected, inner.scope)) this.write(inner);
    }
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
      const wanted = side(expected, key, hasOwn(expected, key));
      this.write({ actual: received, expected: wanted, scope: change.scope.property(key), path });
    });
  }

  /** The fields that an `expect.objectContaining` rejects. No options apply inside it. */
  private writeContained(actual: Properties, fields: Properties, path: string): void {
    if (!isRecord(actual) || holdsCredentials(actual)) return;
    const { plain } = this.comparison;
    const scope = plain.rules.root;
    const inside = new Differences(this.page, plain);
    const keys = keysOf(fields).filter((key) => !plain.equal(read(actual, key), read(fields, key), scope));
    this.page.some(keys.sort(compareKeys), SHOWN, (key) => {
      const received = key in actual ? read(actual, key) : ABSENT;
      inside.write({ actual: received, expected: read(fields, key), scope, path: appendStep(path, toSegment(key)) });
    });
  }

  private writeItems(actual: ListContent, expected: ListContent, scope: Scope, path: string): void {
    const { comparison, page, printer } = this;
    const lists = { actual: actual.items, expected: expected.items, scope: itemScope(expected, scope) };
    if (expected.ordered) {
      const writeItem = (change: Change): void => this.write(change);
      writeOrderedReport({ page, printer, comparison, actual: actual.items, expected, scope, path, writeItem });
      return;
    }
    // A Set or a Map may differ in its properties alone.
    const isSameSize = lists.actual.length === lists.expected.length;
    if (expected.properties && isSameSize && pairsEvery(lists.actual, lists.expected, lists.scope, comparison)) return;
    this.writeList(lists, path);
  }
}

/** The two halves of a Map's entry, or what `toJSON` gave. */
function innerChanges(actual: Content, expected: Content, { scope, path }: Change): Change[] {
  if (actual.kind === 'json' && expected.kind === 'json')
    return [{ actual: actual.value, expected: expected.value, scope, path }];
  if (actual.kind !== 'entry' || expected.kind !== 'entry') return [];
  const [a, b] = [actual.entry, expected.entry];
  return [
    { actual: a.key, expected: b.key, scope: scope.item(), path: appendStep(path, 'key') },
    { actual: a.value, expected: b.value, scope: a.valueScope(scope), path: appendStep(path, 'value') },
  ];
}

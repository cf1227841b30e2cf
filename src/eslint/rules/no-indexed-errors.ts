// A test shows that it has several errors by a length above 1, or an index above 0. The suggestion keeps the length,
// which does not count causes: one zod issue with two unknown keys is two causes.
import type { Rule, SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type Assertion, assertionOf, comparedValueOf, VALUE_MATCHERS } from '../assertion';
import { addOptions, rename, suggesting } from '../edits';
import { errorEntriesIn, errorListComparedBy } from '../error-entries';
import { type LengthClaim, lengthClaimOf } from '../length';
import { optionsLike } from '../lists';
import { moveToCause, type Use } from '../move-to-cause';
import { assertionRunOf } from '../neighbours';
import { enclosingTest } from '../origin';
import { hasOwnOrder } from '../own-order';
import { sourceOf } from '../settings';
import { bare, isUndefined, type MethodCall, methodCallOf, normalizedTextOf, startOf } from '../syntax';

/** What one test asserts about one list. */
interface ListFacts {
  readonly uses: Use[];
  readonly lengths: LengthClaim[];
}

export const noIndexedErrors: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Do not pick one of several errors by its position, or compare them in order' },
    hasSuggestions: true,
    schema: [],
    messages: {
      indexed:
        'This test has several {{name}}, and fails if another of them comes at index {{index}}. Use toContainCause, which looks at them all.',
      containCause:
        'Move {{moved}} of {{all}} assertions on an index to toContainCause. Any use of an index that is left still depends on order.',
      inOrder: 'These {{name}} are compared in order, so the test fails if they come in another. Use toEqualUnordered.',
      unordered: 'Compare with toEqualUnordered.',
    },
  },
  create(context) {
    const source = sourceOf(context);
    const changes: MethodCall[] = [];
    const assertions: Assertion[] = [];
    return {
      CallExpression(node) {
        const [method, assertion] = [methodCallOf(node), assertionOf(node, source)];
        if (assertion) assertions.push(assertion);
        else if (method && ['push', 'unshift', 'sort'].includes(method.name)) changes.push(method);
      },
      'Program:exit'() {
        const problems = [
          ...listsIn(assertions, source).flatMap((list) => indexed(orderDependent(list, changes, source), source)),
          ...assertions.flatMap((assertion) => comparedInOrder(assertion, changes, source)),
        ];
        for (const problem of problems) context.report(problem);
      },
    };
  },
};

function listsIn(assertions: readonly Assertion[], source: SourceCode): ListFacts[] {
  const lists = new Map<string, ListFacts>();
  const factsOf = (list: string, node: Node): ListFacts => {
    const key = `${enclosingTest(node, source).range} ${list}`;
    if (!lists.has(key)) lists.set(key, { uses: [], lengths: [] });
    return lists.get(key)!;
  };
  for (const assertion of assertions) {
    const length = lengthClaimOf(assertion, source);
    if (length) factsOf(length.list, assertion.head).lengths.push(length);
    for (const entry of errorEntriesIn(assertion.received, source)) {
      factsOf(entry.list, assertion.head).uses.push({ ...entry, assertion });
    }
  }
  return [...lists.values()];
}

/**
 * A report for each group. One suggestion moves them all, because an index above 0 may be the only sign that a test has
 * several errors, and `[0]` would not be reported without it.
 */
function indexed(groups: readonly Use[][], source: SourceCode): Rule.ReportDescriptor[] {
  const moves = groups.map((uses) => moveToCause(uses, source));
  const moved = moves.reduce((sum, move) => sum + (move?.count ?? 0), 0);
  const suggestion = {
    messageId: 'containCause',
    data: { moved: String(moved), all: String(groups.flat().length) },
    fix: () => moves.flatMap((move) => move?.edits ?? []),
  };
  return groups.map((uses, at) => {
    const { node, listName, index } = uses[0]!;
    const suggest = moves[at] ? [suggestion] : [];
    return { node, messageId: 'indexed', data: { name: listName, index: String(index) }, suggest };
  });
}

function comparedInOrder(assertion: Assertion, changes: MethodCall[], source: SourceCode): Rule.ReportDescriptor[] {
  const name = errorListComparedBy(assertion, source);
  if (!name || hasOwnOrder({ node: comparedValueOf(assertion, source), keys: [] }, changes, source)) return [];
  const { matcher } = assertion;
  const options = optionsLike(matcher.name, matcher.args[0]!);
  const edits = [rename(matcher, 'toEqualUnordered'), ...addOptions(matcher.call, options, source)];
  return [{ node: matcher.call, messageId: 'inOrder', data: { name }, ...suggesting('unordered', edits) }];
}

/** The uses that could fail in another order, grouped by index and by run of assertions. */
function orderDependent({ uses, lengths }: ListFacts, changes: MethodCall[], source: SourceCode): Use[][] {
  const reachesFurther = uses.some((use) => isPastTheFirst(use) && presenceOf(use) !== 'absent');
  const groups = new Map<string, Use[]>();
  for (const use of uses) {
    // A list may grow or shrink during a test, so the latest length assertion applies.
    const length = lengths.findLast(({ bound }) => startOf(bound) < startOf(use.node)) ?? lengths[0];
    const isAlone = length?.isExact && length.least === 1;
    const isOneOfSeveral = isPastTheFirst(use) || (!isAlone && (reachesFurther || (length?.least ?? 0) > 1));
    if (!isOneOfSeveral || presenceOf(use) || assertsSameOfAll(uses, length, source)) continue;
    if (hasOwnOrder(use.listStep, changes, source)) continue;
    const start = assertionRunOf(use.assertion, source)[0] ?? use.assertion.matcher.call;
    const key = `${use.index} ${start.range}`;
    groups.set(key, [...(groups.get(key) ?? []), use]);
  }
  return [...groups.values()];
}

function isPastTheFirst({ index }: Use): boolean {
  return index > 0 || index < -1;
}

/** Whether an assertion only says that an entry is present or absent, which is really about the length. */
function presenceOf({ keys, node, assertion: { received, matcher, not } }: Use): 'present' | 'absent' | undefined {
  if (keys.length > 0 || bare(received) !== node) return undefined;
  const equalsUndefined = VALUE_MATCHERS.includes(matcher.name) && matcher.args.some(isUndefined);
  const isAbsence = equalsUndefined || /^toBe(?:Undefined|Falsy)$/.test(matcher.name);
  if (!isAbsence && !/^toBe(?:Defined|Truthy)$/.test(matcher.name)) return undefined;
  return isAbsence === not ? 'present' : 'absent';
}

/** If every entry gets the same assertions, no order can fail them. */
function assertsSameOfAll(uses: readonly Use[], length: LengthClaim | undefined, source: SourceCode): boolean {
  const count = length?.isExact ? length.least : undefined;
  if (!count || count > uses.length) return false;
  const saidOf = Array.from({ length: count }, () => '');
  for (const { node, index, keys, assertion } of uses) {
    const { received, not, matcher } = assertion;
    if (bare(received) !== node || index < 0 || index >= count) return false;
    saidOf[index] += JSON.stringify([
      keys,
      not,
      matcher.name,
      matcher.args.map((one) => normalizedTextOf(one, source)),
    ]);
  }
  return new Set(saidOf).size === 1;
}

import type { Rule, SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type Assertion, assertionOf, VALUE_MATCHERS } from '../assertion';
import { addOptions, offer, rename } from '../edits';
import { type ErrorEntry, errorEntriesIn, errorListComparedBy } from '../error-entries';
import { type LengthClaim, lengthClaimOf } from '../length';
import { comparedValueOf, optionsLike } from '../lists';
import { moveToCauses, type Use } from '../move-to-causes';
import { assertionRunOf } from '../neighbours';
import { enclosingTest } from '../origin';
import { OwnOrder } from '../own-order';
import { sourceOf } from '../settings';
import { bare, isUndefined, normalizedTextOf, parentOf, startOf } from '../syntax';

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
      containCause: "Move this test's assertions on the list to toContainCause.",
      containSomeCauses:
        "Move only {{moved}} of this test's {{all}} uses of an index to toContainCause. The rest will still depend on order: move them by hand.",
      inOrder: 'These {{name}} are compared in order, so the test fails if they come in another. Use toEqualUnordered.',
      unordered: 'Compare with toEqualUnordered.',
    },
  },
  create(context) {
    const source = sourceOf(context);
    const ownOrder = new OwnOrder(source);
    const assertions: Assertion[] = [];
    const lists = new Map<string, ListFacts>();
    const factsOf = (list: string, node: Node): ListFacts => {
      const key = `${enclosingTest(node, source).range} ${list}`;
      if (!lists.has(key)) lists.set(key, { uses: [], lengths: [] });
      return lists.get(key)!;
    };
    return {
      CallExpression(node) {
        ownOrder.note(node);
        const assertion = assertionOf(node, source);
        if (!assertion) return;
        assertions.push(assertion);
        const length = lengthClaimOf(assertion, source);
        if (length) factsOf(length.list, node).lengths.push(length);
        for (const entry of errorEntriesIn(assertion.received, source)) {
          factsOf(entry.list, node).uses.push({ ...entry, assertion });
        }
      },
      'Program:exit'() {
        const problems = [
          ...[...lists.values()].flatMap((facts) => indexed(facts, ownOrder, source)),
          ...assertions.flatMap((assertion) => comparedInOrder(assertion, ownOrder, source) ?? []),
        ];
        for (const problem of problems) context.report(problem);
      },
    };
  },
};

/** A report for each group. All the groups that can be moved share one suggestion. */
function indexed(facts: ListFacts, ownOrder: OwnOrder, source: SourceCode): Rule.ReportDescriptor[] {
  const groups = orderDependent(facts, ownOrder, source);
  if (groups.length === 0) return [];
  const { edits, moved } = moveToCauses(groups, source);
  const all = groups.flat().length + otherUsesOf(facts, source).length;
  const suggestion = {
    messageId: moved.length === all ? 'containCause' : 'containSomeCauses',
    data: { moved: String(moved.length), all: String(all) },
    fix: () => [...edits],
  };
  return groups.map((uses) => {
    const { node, listName, index } = uses[0]!;
    const suggest = uses.some((use) => moved.includes(use)) ? [suggestion] : [];
    return { node, messageId: 'indexed', data: { name: listName, index: String(index) }, suggest };
  });
}

/** The other places where the test indexes the list: not to assert on the entry, and not to put it in a variable. */
function otherUsesOf({ uses }: ListFacts, source: SourceCode): ErrorEntry[] {
  const { list, node: first } = uses[0]!;
  const isNamed = (node: Node): boolean => {
    const parent = parentOf(node)!;
    return parent.type === 'VariableDeclarator' || (bare(parent) === bare(node) && isNamed(parent));
  };
  return errorEntriesIn(enclosingTest(first, source), source).filter(
    (entry) => entry.list === list && !isNamed(entry.node) && !uses.some(({ node }) => node === entry.node),
  );
}

function comparedInOrder(
  assertion: Assertion,
  ownOrder: OwnOrder,
  source: SourceCode,
): Rule.ReportDescriptor | undefined {
  const name = errorListComparedBy(assertion, source);
  if (name === undefined || ownOrder.has({ node: comparedValueOf(assertion), keys: [] })) return undefined;
  const { matcher } = assertion;
  const options = optionsLike(matcher.name, matcher.args[0]!);
  const edits = [rename(matcher, 'toEqualUnordered'), ...addOptions(matcher.call, options, source)];
  const offered = offer({ isExact: false, messageId: 'unordered', edits });
  return { node: matcher.call, messageId: 'inOrder', data: { name }, ...offered };
}

/** The uses that could fail in another order, grouped by index and by run of assertions. */
function orderDependent({ uses, lengths }: ListFacts, ownOrder: OwnOrder, source: SourceCode): Use[][] {
  const reachesFurther = uses.some((use) => isPastTheFirst(use) && presenceOf(use) !== 'absent');
  const groups = new Map<string, Use[]>();
  for (const use of uses) {
    const at = startOf(use.node);
    // A list may grow or shrink during a test, so the latest length assertion applies.
    const length = lengths.findLast(({ bound }) => startOf(bound) < at) ?? lengths[0];
    const isAlone = length?.isExact && length.least === 1;
    const isOneOfSeveral = isPastTheFirst(use) || (!isAlone && (reachesFurther || (length?.least ?? 0) > 1));
    if (!isOneOfSeveral || presenceOf(use) || assertsSameOfAll(uses, length, source)) continue;
    if (ownOrder.has(use.listStep)) continue;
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
  const equalsUndefined = VALUE_MATCHERS.includes(matcher.name) && matcher.args[0] && isUndefined(matcher.args[0]);
  if (equalsUndefined || matcher.name === 'toBeUndefined' || matcher.name === 'toBeFalsy')
    return not ? 'present' : 'absent';
  if (matcher.name === 'toBeDefined' || matcher.name === 'toBeTruthy') return not ? 'absent' : 'present';
  return undefined;
}

/** If every entry gets the same assertions, no order can fail them. */
function assertsSameOfAll(uses: readonly Use[], length: LengthClaim | undefined, source: SourceCode): boolean {
  if (!length?.isExact || !length.least || length.least > uses.length) return false;
  if (
    uses.some(({ node, index, assertion }) => bare(assertion.received) !== node || index < 0 || index >= length.least!)
  )
    return false;
  const claims = Array.from({ length: length.least }, (_, index) => {
    const said = uses
      .filter((use) => use.index === index)
      .map(({ keys, assertion: { not, matcher } }) => [
        keys,
        !not,
        matcher.name,
        matcher.args.map((one) => normalizedTextOf(one, source)),
      ]);
    return JSON.stringify(said);
  });
  return new Set(claims).size === 1;
}

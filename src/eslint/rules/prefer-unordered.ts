import type { Rule, Scope, SourceCode } from 'eslint';
import type { Node } from 'estree';
import { accessPathOf, pathKeyOf } from '../access-path';
import { arrayContainingOf } from '../array-containing';
import { type Assertion, asymmetricCallOf, EQUALITY_MATCHERS, onAssertion } from '../assertion';
import { lowerCount } from '../assertion-count';
import { addOptions, type Edit, offer, removeMethodCall, removeStatement, rename, unwrapCall } from '../edits';
import { lengthClaimOf } from '../length';
import { comparedValueOf, depthOptionsFor, isNewArray, isOtherIterable, optionsLike, primitivesOf } from '../lists';
import { assertionIn, assertionRunOf, statementOf } from '../neighbours';
import { sourceOf } from '../settings';
import { isOrderUnderTest, type Sort, sortCallOf, sortOf } from '../sorting';
import { calleeNameOf, itemsOf, memberOf, normalizedTextOf, startOf } from '../syntax';
import { referencesTo, resolved } from '../variables';

export const preferUnordered: Rule.RuleModule = {
  meta: {
    type: 'suggestion',
    docs: { description: 'Use toEqualUnordered in place of sorting, or of arrayContaining with a length' },
    fixable: 'code',
    hasSuggestions: true,
    schema: [],
    messages: {
      sorted: 'This list is sorted only to be compared. Use toEqualUnordered, which needs no sort.',
      counted:
        'arrayContaining with a length still lets one item satisfy several expectations. Use toEqualUnordered, which pairs them one to one.',
      dropSort: 'Compare with toEqualUnordered. Check that nothing later relies on the sort.',
      keepSort: 'Compare with toEqualUnordered. A sort stays, since other code reads its list.',
      merge: 'Replace arrayContaining and the length with toEqualUnordered.',
      keepLength:
        'Replace arrayContaining with toEqualUnordered. The length stays, for its message or for expect.assertions.',
    },
  },
  create(context) {
    const source = sourceOf(context);
    return onAssertion(source, (assertion) => {
      if (!EQUALITY_MATCHERS.includes(assertion.matcher.name) || assertion.matcher.args.length !== 1) return;
      const problem = sorting(assertion, source) ?? counting(assertion, source);
      if (problem) context.report(problem);
    });
  },
};

function sorting(assertion: Assertion, source: SourceCode): Rule.ReportDescriptor | undefined {
  const { matcher } = assertion;
  const expected = matcher.args[0]!;
  const sort = sortOf(comparedValueOf(assertion), source);
  if (!sort || !mayBeList(expected, source) || isOrderUnderTest(sort, expected, source)) return undefined;

  const expectedSort = sortCallOf(expected, source);
  const list = expectedSort?.object ?? expected;
  const sorts = [sort, expectedSort ?? sortOf(expected, source)].filter((one) => one !== undefined);
  // With the same sort behind both sides, one removal does for both.
  const removals = sorts.filter(({ call }, at) => at === 0 || call !== sort.call).map((one) => removeSort(one, source));
  const edits = [
    ...removals.flat(),
    rename(matcher, 'toEqualUnordered'),
    ...addOptions(matcher.call, optionsLike(matcher.name, list), source),
  ];
  const isExact =
    matcher.name !== 'toMatchObject' &&
    changesOnlyOrder(sort, assertion, source) &&
    isSortedStrings(list, expectedSort);
  const messageId = removals.some((removal) => removal.length === 0) ? 'keepSort' : 'dropSort';
  return { node: matcher.call, messageId: 'sorted', ...offer({ isExact, messageId, edits }) };
}

function mayBeList(expected: Node, source: SourceCode): boolean {
  const node = resolved(expected, source);
  const isOther = ['Literal', 'TemplateLiteral', 'ObjectExpression', 'SpreadElement'].includes(node.type);
  return !isOther && !asymmetricCallOf(node, source) && !isOtherIterable(node, source);
}

/** The edits that remove a sort. None if the sorted variable is read again. */
function removeSort(sort: Sort, source: SourceCode): Edit[] {
  const { variables, statement } = sort;
  const readsAfterSort = (variable: Node): Scope.Reference[] =>
    (variable.type === 'Identifier' ? referencesTo(variable, source) : []).filter(
      (use) => use.isRead() && startOf(use.identifier as Node) >= sort.call.range![1],
    );
  if (variables.some((variable) => readsAfterSort(variable).length > 1)) return [];
  return statement ? [removeStatement(statement, source)] : removeMethodCall(sort, source);
}

/** Whether removing the sort changes nothing but the order of the compared list. */
function changesOnlyOrder(sort: Sort, { not }: Assertion, source: SourceCode): boolean {
  if (!sort.isDirect || sort.args.length > 0 || isOtherIterable(sort.object, source)) return false;
  const isNew = isNewArray(sort.object, source);
  // Sorting a string or `undefined` throws, which fails the test even under `.not`.
  if (not)
    return (
      isNew &&
      !/^(?:slice|concat)$/.test(calleeNameOf(sort.object) ?? '') &&
      !source.getText(sort.object).includes('?.')
    );
  return isNew || sort.name === 'toSorted';
}

/**
 * Whether the expected list is sorted strings. If it is unsorted the test always fails, and removing the sort might
 * make it pass.
 */
function isSortedStrings(list: Node, sort: Sort | undefined): boolean {
  const values = primitivesOf(list);
  if (!values?.every((value) => typeof value === 'string')) return false;
  return sort ? sort.args.length === 0 : values.every((value, at) => at === 0 || values[at - 1]! <= value);
}

function counting(assertion: Assertion, source: SourceCode): Rule.ReportDescriptor | undefined {
  const containing = arrayContainingOf(assertion, source);
  if (!containing || containing.isInverse || assertion.not) return undefined;
  const listKey = pathKeyOf(accessPathOf(assertion.received, source));
  const count = itemsOf(resolved(containing.list, source))?.length || undefined;

  const neighbours = assertionRunOf(assertion, source).flatMap((statement) => assertionIn(statement, source) ?? []);
  const length = neighbours.find((other) => {
    const claim = lengthClaimOf(other, source);
    if (!claim?.isExact || claim.list !== listKey || other.via !== assertion.via) return false;
    const bound = memberOf(claim.bound);
    if (
      bound?.name === 'length' &&
      normalizedTextOf(bound.object, source) === normalizedTextOf(containing.list, source)
    )
      return true;
    return count !== undefined && claim.least === count;
  });
  if (!length) return undefined;

  const { matcher } = assertion;
  const hasMessage = length.head.arguments.length > 1;
  const recount = hasMessage ? undefined : lowerCount([length], source);
  const edits = [
    ...(recount ? [...recount, removeStatement(statementOf(length)!, source)] : []),
    rename(matcher, 'toEqualUnordered'),
    ...unwrapCall(containing.call, source),
    ...addOptions(matcher.call, depthOptionsFor(containing.list), source),
  ];
  const messageId = recount ? 'merge' : 'keepLength';
  return { node: matcher.call, messageId: 'counted', ...offer({ isExact: false, messageId, edits }) };
}

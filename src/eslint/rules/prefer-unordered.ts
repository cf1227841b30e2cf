import type { Rule, SourceCode } from 'eslint';
import type { Node } from 'estree';
import { accessPathOf, isSameValue, pathKeyOf } from '../access-path';
import {
  type Assertion,
  arrayContainingOf,
  assertionOf,
  asymmetricCallOf,
  comparedValueOf,
  EQUALITY_MATCHERS,
} from '../assertion';
import { addOptions, holds, removeMethodCall, removeStatement, rename, suggesting, unwrapCall } from '../edits';
import { lengthClaimOf } from '../length';
import { isNewArray, isOtherIterable, optionsLike } from '../lists';
import { assertionIn, assertionRunOf, isCounted, statementOf } from '../neighbours';
import { sourceOf } from '../settings';
import { isOrderUnderTest, sortCallOf, sortOf } from '../sorting';
import { bare, itemsOf, type MethodCall, memberOf, stringOf } from '../syntax';
import { resolved } from '../variables';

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
      keepSort:
        'Compare with toEqualUnordered. A sort outside the assertion stays: delete it if nothing else needs it.',
      merge: 'Use toEqualUnordered, which checks the length too.',
    },
  },
  create(context) {
    const source = sourceOf(context);
    return {
      CallExpression(node) {
        const assertion = assertionOf(node, source);
        if (assertion?.matcher.args.length !== 1 || !EQUALITY_MATCHERS.includes(assertion.matcher.name)) return;
        const problem = sorting(assertion, source) ?? counting(assertion, source);
        if (problem) context.report(problem);
      },
    };
  },
};

function sorting(assertion: Assertion, source: SourceCode): Rule.ReportDescriptor | undefined {
  const { matcher } = assertion;
  const [node, received, expected] = [matcher.call, comparedValueOf(assertion, source), matcher.args[0]!];
  const sort = sortOf(received, source);
  if (!sort || !mayBeList(expected, source) || isOrderUnderTest(sort, expected, source)) return undefined;

  const expectedSort = sortCallOf(expected, source);
  const list = expectedSort?.object ?? expected;
  const sorts = [sort, sortOf(expected, source) ?? []].flat();
  const inside = sorts.filter(({ call }) => holds(node.range!, call.range!));
  const edits = [
    ...inside.map((one) => removeMethodCall(one, source)),
    rename(matcher, 'toEqualUnordered'),
    ...addOptions(node, optionsLike(matcher.name, list), source),
  ];
  if (inside.length < sorts.length) return { node, messageId: 'sorted', ...suggesting('keepSort', edits) };
  // Sorting what is no array throws, which fails a test even under `.not`.
  const isPlain = !assertion.not && matcher.name !== 'toMatchObject' && sort.call === bare(received);
  const isExact = isPlain && changesOnlyOrder(sort, source) && isSortedStrings(list, expectedSort);
  return { node, messageId: 'sorted', ...(isExact ? { fix: () => edits } : suggesting('dropSort', edits)) };
}

function mayBeList(expected: Node, source: SourceCode): boolean {
  const node = resolved(expected, source);
  const isOther = ['Literal', 'TemplateLiteral', 'ObjectExpression', 'SpreadElement'].includes(node.type);
  return !isOther && !asymmetricCallOf(node, source) && !isOtherIterable(node, source);
}

/** Whether removing the sort changes nothing but the order of the compared list. */
function changesOnlyOrder({ name, object, args }: MethodCall, source: SourceCode): boolean {
  return args.length === 0 && !isOtherIterable(object, source) && (name === 'toSorted' || isNewArray(object, source));
}

/** With an unsorted expected list the test always fails, and removing the sort might make it pass. */
function isSortedStrings(list: Node, sort: MethodCall | undefined): boolean {
  const values = itemsOf(list)?.map(stringOf);
  if (!values?.every((value) => value !== undefined)) return false;
  return sort ? sort.args.length === 0 : values.every((value, at) => at === 0 || values[at - 1]! <= value);
}

function counting(assertion: Assertion, source: SourceCode): Rule.ReportDescriptor | undefined {
  const containing = arrayContainingOf(assertion, source);
  if (!containing || assertion.not) return undefined;
  const list = containing.args[0]!;
  const received = pathKeyOf(accessPathOf(assertion.received, source));
  const count = itemsOf(resolved(list, source))?.length;

  const neighbours = assertionRunOf(assertion, source).flatMap((statement) => assertionIn(statement, source) ?? []);
  const length = neighbours.find((other) => {
    const claim = lengthClaimOf(other, source);
    if (!claim?.isExact || claim.list !== received || other.via !== assertion.via) return false;
    const bound = memberOf(claim.bound);
    return count ? claim.least === count : bound?.name === 'length' && isSameValue(bound.object, list, source);
  });
  if (!length) return undefined;

  const { matcher } = assertion;
  const hasMessage = length.head.arguments.length > 1;
  const edits = [
    ...(hasMessage || isCounted(length, source) ? [] : [removeStatement(statementOf(length)!, source)]),
    rename(matcher, 'toEqualUnordered'),
    ...unwrapCall(containing.call, source),
    ...addOptions(matcher.call, optionsLike('toEqual', list), source),
  ];
  return { node: matcher.call, messageId: 'counted', ...suggesting('merge', edits) };
}

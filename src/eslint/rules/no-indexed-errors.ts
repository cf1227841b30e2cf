import type { Rule, SourceCode } from 'eslint';
import type { Node } from 'estree';
import { accessPathOf, placeOf } from '../access-path';
import { type Assertion, assertionOf, VALUE_MATCHERS } from '../assertion';
import { lowerCount } from '../assertion-count';
import { type Edit, openingOf, removeStatement, rename, replace, typeArgumentsOf } from '../edits';
import { type ErrorEntry, errorEntriesIn } from '../error-entries';
import { claimsOf, ExpectedCause } from '../expected-cause';
import { type LengthClaim, lengthClaimOf } from '../length';
import { assertionIn, blockOf, statementOf, stretchOf } from '../neighbours';
import { enclosingTest } from '../origin';
import { sortCallOf } from '../sorting';
import { bare, isUndefined, spellingOf, startOf } from '../syntax';

interface Use extends ErrorEntry {
  readonly assertion: Assertion;
}

/** What one test says about one list. */
interface ListFacts {
  readonly uses: Use[];
  readonly lengths: LengthClaim[];
  /** Where the test first sorts the list in place. From there on, positions are its own choice. */
  sortedAt: number;
}

export const noIndexedErrors: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Do not pick one of several errors by its position' },
    hasSuggestions: true,
    schema: [],
    messages: {
      indexed:
        'This test has several {{name}}, and fails if another of them comes at index {{index}}. Use toContainCause, which looks at them all.',
      containCause: 'Replace the assertions on this index with toContainCause.',
    },
  },
  create(context) {
    const source = context.sourceCode;
    const lists = new Map<string, ListFacts>();
    const factsOf = (list: string, node: Node): ListFacts => {
      const key = `${enclosingTest(node, source).range} ${list}`;
      if (!lists.has(key)) lists.set(key, { uses: [], lengths: [], sortedAt: Number.POSITIVE_INFINITY });
      return lists.get(key)!;
    };
    return {
      CallExpression(node) {
        const sort = sortCallOf(node, source);
        if (sort?.name === 'sort') {
          const facts = factsOf(placeOf(accessPathOf(sort.object, source)), node);
          facts.sortedAt = Math.min(facts.sortedAt, startOf(node));
        }
        const assertion = assertionOf(node, source);
        if (!assertion) return;
        const length = lengthClaimOf(assertion, source);
        if (length) factsOf(length.list, node).lengths.push(length);
        for (const entry of errorEntriesIn(assertion.received, source)) {
          factsOf(entry.list, node).uses.push({ ...entry, assertion });
        }
      },
      'Program:exit'() {
        for (const uses of [...lists.values()].flatMap((facts) => orderDependent(facts, source))) {
          const { node, listName, index } = uses[0]!;
          const edits = merge(uses, source);
          const suggest = edits ? [{ messageId: 'containCause', fix: () => edits }] : [];
          context.report({ node, messageId: 'indexed', data: { name: listName, index: String(index) }, suggest });
        }
      },
    };
  },
};

/** The uses that another order could fail, in one group for each index in each stretch of assertions. */
function orderDependent({ uses, lengths, sortedAt }: ListFacts, source: SourceCode): Use[][] {
  const reachesFurther = uses.some((use) => isPastTheFirst(use) && presenceOf(use) !== 'absent');
  const groups = new Map<string, Use[]>();
  for (const use of uses) {
    const at = startOf(use.node);
    // A list may grow or shrink in the course of a test, so the length that counts is the latest.
    const length = lengths.findLast(({ bound }) => startOf(bound) < at) ?? lengths[0];
    const isAlone = length?.isExact && length.least === 1;
    const isOneOfSeveral = isPastTheFirst(use) || (!isAlone && (reachesFurther || (length?.least ?? 0) > 1));
    if (!isOneOfSeveral || presenceOf(use) || at > sortedAt || saysTheSameOfAll(uses, length, source)) continue;
    const start = stretchOf(use.assertion, source)[0] ?? use.assertion.matcher.call;
    const key = `${use.index} ${start.range}`;
    groups.set(key, [...(groups.get(key) ?? []), use]);
  }
  return [...groups.values()];
}

function isPastTheFirst({ index }: Use): boolean {
  return index > 0 || index < -1;
}

/** An assertion that an entry is there, or is not, speaks only of the length. */
function presenceOf({ keys, node, assertion: { received, matcher, not } }: Use): 'present' | 'absent' | undefined {
  if (keys.length > 0 || bare(received) !== node) return undefined;
  const equalsUndefined = VALUE_MATCHERS.includes(matcher.name) && matcher.args[0] && isUndefined(matcher.args[0]);
  if (equalsUndefined || matcher.name === 'toBeUndefined' || matcher.name === 'toBeFalsy')
    return not ? 'present' : 'absent';
  if (matcher.name === 'toBeDefined' || matcher.name === 'toBeTruthy') return not ? 'absent' : 'present';
  return undefined;
}

/** If every entry gets the very same assertions, no order can fail them. */
function saysTheSameOfAll(uses: readonly Use[], length: LengthClaim | undefined, source: SourceCode): boolean {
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
        matcher.args.map((one) => spellingOf(one, source)),
      ]);
    return JSON.stringify(said);
  });
  return new Set(claims).size === 1;
}

/** One `toContainCause` in place of those assertions that it can express. The others stay, and are reported again. */
function merge(uses: readonly Use[], source: SourceCode): Edit[] | undefined {
  // To class-validator, a property with faults only in its children is an entry. To us it is no cause.
  if (uses.some(({ keys }) => keys[0] === 'children' && keys.length > 1)) return undefined;
  const cause = new ExpectedCause(uses[0]!.listName);
  const merged: Use[] = [];
  for (const use of uses) {
    const { assertion } = use;
    const claims = bare(assertion.received) === use.node ? claimsOf(assertion, use, source) : undefined;
    const isAlike = !merged[0] || mannerOf(merged[0].assertion, source) === mannerOf(assertion, source);
    if (claims && isAlike && cause.add(claims)) merged.push(use);
  }
  if (merged.length === 0 || !cause.isLikelyReadable) return undefined;
  const recount = lowerCount(merged[0]!.assertion, merged.length - 1, source);
  if (!recount) return undefined;

  // A statement between the assertions may declare something that the later ones use.
  const kept = areAdjacent(merged, source) ? merged[0]! : merged.at(-1)!;
  const { received, matcher } = kept.assertion;
  const start = (typeArgumentsOf(matcher.call) ?? openingOf(matcher.call, source)).range![0];
  const args = replace([start, matcher.call.range![1]], cause.code, source, cause.carried);
  return [
    ...recount,
    replace(received.range!, kept.listCode, source),
    rename(matcher, 'toContainCause'),
    { ...args, text: `(${args.text})` },
    ...merged
      .filter((use) => use !== kept)
      .map((use) => removeStatement(statementOf(use.assertion)!, source, cause.carried)),
  ];
}

/** Assertions are merged only if they are equally soft and have the same message. */
function mannerOf({ head }: Assertion, source: SourceCode): string {
  return JSON.stringify([head.callee, ...head.arguments.slice(1)].map((node) => spellingOf(node, source)));
}

function areAdjacent(uses: readonly Use[], source: SourceCode): boolean {
  const [first, last] = [statementOf(uses[0]!.assertion), statementOf(uses.at(-1)!.assertion)];
  if (!first || !last) return true;
  const block = blockOf(first);
  return block.slice(block.indexOf(first), block.indexOf(last)).every((one) => assertionIn(one, source));
}

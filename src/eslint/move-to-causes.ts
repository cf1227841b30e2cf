// The edits that move a test's assertions on `errors[0]` and `errors[1]` to `toContainCause`.
import type { SourceCode } from 'eslint';
import { codeAt } from './access-path';
import type { Assertion } from './assertion';
import { lowerCount } from './assertion-count';
import { type Edit, openingOf, removeStatement, rename, replace, typeArgumentsOf } from './edits';
import type { ErrorEntry } from './error-entries';
import { claimsOf, ExpectedCause } from './expected-cause';
import { assertionIn, blockOf, statementOf } from './neighbours';
import { bare, normalizedTextOf } from './syntax';

export interface Use extends ErrorEntry {
  readonly assertion: Assertion;
}

export interface Move {
  readonly edits: readonly Edit[];
  readonly moved: readonly Use[];
}

/**
 * Writes one `toContainCause` for each group of adjacent uses of one index. All groups move at once, because an index
 * above 0 may be the only sign that a test has several errors, and `[0]` would not be reported without it.
 */
export function moveToCauses(groups: readonly (readonly Use[])[], source: SourceCode): Move {
  const possible = groups.flatMap((uses) => merge(uses, source) ?? []);
  const recount = lowerCount(
    possible.flatMap(({ moved }) => moved.slice(1).map(({ assertion }) => assertion)),
    source,
  );
  const moves = recount ? possible : possible.filter(({ moved }) => moved.length === 1);
  return {
    edits: [...(recount ?? []), ...moves.flatMap(({ edits }) => edits)],
    moved: moves.flatMap(({ moved }) => moved),
  };
}

/** One `toContainCause` in place of those assertions that it can express. The others stay. */
function merge(uses: readonly Use[], source: SourceCode): Move | undefined {
  // class-validator has an entry for a property whose errors are all in its children, but we do not count that as a
  // cause.
  if (uses.some(({ keys }) => keys[0] === 'children' && keys.length > 1)) return undefined;
  const cause = new ExpectedCause(uses[0]!.listName);
  const moved: Use[] = [];
  for (const use of uses) {
    const { assertion } = use;
    const claims = bare(assertion.received) === use.node ? claimsOf(assertion, use, source) : undefined;
    const isAlike = !moved[0] || expectStyleOf(moved[0].assertion, source) === expectStyleOf(assertion, source);
    if (claims && isAlike && cause.add(claims)) moved.push(use);
  }
  if (moved.length === 0 || !cause.isLikelyReadable) return undefined;

  // A statement between the assertions may declare something that the later ones use.
  const kept = areAdjacent(moved, source) ? moved[0]! : moved.at(-1)!;
  const { received, matcher } = kept.assertion;
  const list = codeAt(kept.listStep, received, source);
  if (list === undefined) return undefined;
  const start = (typeArgumentsOf(matcher.call) ?? openingOf(matcher.call, source)).range![0];
  const args = replace([start, matcher.call.range![1]], cause.code, source, cause.carried);
  const edits = [
    replace(received.range!, list, source),
    rename(matcher, 'toContainCause'),
    { ...args, text: `(${args.text})` },
    ...moved
      .filter((use) => use !== kept)
      .map((use) => removeStatement(statementOf(use.assertion)!, source, cause.carried)),
  ];
  return { edits, moved };
}

/**
 * Assertions are merged only if this is the same: both or neither use `expect.soft`, and they have the same message.
 */
function expectStyleOf({ head }: Assertion, source: SourceCode): string {
  return JSON.stringify([head.callee, ...head.arguments.slice(1)].map((node) => normalizedTextOf(node, source)));
}

function areAdjacent(uses: readonly Use[], source: SourceCode): boolean {
  const [first, last] = [statementOf(uses[0]!.assertion), statementOf(uses.at(-1)!.assertion)];
  if (!first || !last) return true;
  const block = blockOf(first);
  return block.slice(block.indexOf(first), block.indexOf(last)).every((one) => assertionIn(one, source));
}

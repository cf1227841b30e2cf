// The edits that merge adjacent assertions on `errors[1]` into one `toContainCause`.
import type { SourceCode } from 'eslint';
import { codeAt } from './access-path';
import type { Assertion } from './assertion';
import { type Edit, openingOf, removeStatement, rename, replace, typeArgumentsOf } from './edits';
import type { ErrorEntry } from './error-entries';
import { claimsOf, expectedCauseOf } from './expected-cause';
import { isCounted, statementOf } from './neighbours';
import { bare, normalizedTextOf } from './syntax';

export interface Use extends ErrorEntry {
  readonly assertion: Assertion;
}

/** Moves those of the uses that an expected cause can say. The others stay. */
export function moveToCause(uses: readonly Use[], source: SourceCode): { edits: Edit[]; count: number } | undefined {
  // class-validator has an entry for a property whose errors are all in its children. That is no cause.
  if (uses.some(({ keys }) => keys[0] === 'children' && keys.length > 1)) return undefined;
  const moved = uses
    .filter(({ assertion, node }) => bare(assertion.received) === node)
    .map((use) => ({ ...use, claims: claimsOf(use.assertion, use.keys, source) }))
    .filter(({ claims }) => claims.length > 0);
  // The last one stays in place, since a statement before it may declare something that it uses.
  const last = moved.at(-1);
  if (!last || (moved.length > 1 && isCounted(last.assertion, source))) return undefined;
  if (new Set(moved.map(({ assertion }) => styleOf(assertion, source))).size > 1) return undefined;

  const { received, matcher } = last.assertion;
  const claims = moved.flatMap((use) => use.claims);
  const [list, cause] = [codeAt(last.listStep, received, source), expectedCauseOf(claims, last.listName)];
  if (!list || !cause) return undefined;
  const carried = claims.flatMap(({ value }) => value ?? []);
  const start = (typeArgumentsOf(matcher.call) ?? openingOf(matcher.call, source)).range![0];
  const args = replace([start, matcher.call.range![1]], cause, source, carried);
  const edits = [
    ...moved.slice(0, -1).map(({ assertion }) => removeStatement(statementOf(assertion)!, source, carried)),
    replace(received.range!, list, source),
    rename(matcher, 'toContainCause'),
    { ...args, text: `(${args.text})` },
  ];
  return { edits, count: moved.length };
}

/** Whether an assertion uses `expect.soft`, and its message. Merging must lose neither. */
function styleOf({ head }: Assertion, source: SourceCode): string {
  return JSON.stringify([head.callee, ...head.arguments.slice(1)].map((node) => normalizedTextOf(node, source)));
}

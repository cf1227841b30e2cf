import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { accessPathOf, pathKeyOf } from './access-path';
import { type Assertion, VALUE_MATCHERS } from './assertion';
import { itemsOf, memberOf, primitiveOf } from './syntax';
import { resolved } from './variables';

/** What an assertion says of a list's length. */
export interface LengthClaim {
  /** The list, as `pathKeyOf` gives it. */
  readonly list: string;
  /** The expression that the length is compared with. */
  readonly bound: Node;
  /** The least length that passes, if the bound is a known number. */
  readonly least: number | undefined;
  readonly isExact: boolean;
}

export function lengthClaimOf({ received, matcher, not }: Assertion, source: SourceCode): LengthClaim | undefined {
  const { name, args } = matcher;
  const [bound] = args;
  if (not || !bound) return undefined;
  const path = accessPathOf(received, source);
  const number = numberOf(bound, source);
  if (name === 'toHaveLength') return { list: pathKeyOf(path), bound, least: number, isExact: true };
  if (path.at(-1)!.key !== 'length') return undefined;
  const claim = { list: pathKeyOf(path.slice(0, -1)), bound, least: number, isExact: VALUE_MATCHERS.includes(name) };
  if (name === 'toBeGreaterThan') return { ...claim, least: number === undefined ? undefined : number + 1 };
  return claim.isExact || name === 'toBeGreaterThanOrEqual' ? claim : undefined;
}

/** The value of `2`, of a constant that holds it, or of `pair.length`. */
function numberOf(expression: Node, source: SourceCode): number | undefined {
  const node = resolved(expression, source);
  const member = memberOf(node);
  if (member?.name === 'length') return itemsOf(resolved(member.object, source))?.length || undefined;
  const value = primitiveOf(node);
  return typeof value === 'number' ? value : undefined;
}

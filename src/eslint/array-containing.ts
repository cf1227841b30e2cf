import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type Assertion, type AsymmetricCall, asymmetricCallOf, EQUALITY_MATCHERS } from './assertion';

/** The call and its list, if `expect.arrayContaining(list)` is the whole of what an assertion expects. */
export function arrayContainingOf(
  { matcher }: Assertion,
  source: SourceCode,
): (AsymmetricCall & { readonly list: Node }) | undefined {
  if (!EQUALITY_MATCHERS.includes(matcher.name)) return undefined;
  const call = asymmetricCallOf(matcher.args[0], source);
  const list = call?.name === 'arrayContaining' && call.args.length === 1 ? call.args[0] : undefined;
  return list && list.type !== 'SpreadElement' ? { ...call!, list } : undefined;
}

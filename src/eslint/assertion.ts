import type { SourceCode } from 'eslint';
import type { CallExpression, Node } from 'estree';
import { isExpect } from './origin';
import { bare, type MethodCall, memberOf, methodCallOf } from './syntax';
import { resultsOf } from './variables';

/** `expect(received, message).resolves.not.matcher(...args)`, in its parts. */
export interface Assertion {
  /** The call of `expect`, `expect.soft` or `expect.poll`. */
  readonly head: CallExpression;
  /** `expect` itself, under the name that this file has for it. */
  readonly expect: Node;
  readonly received: Node;
  /** How the matcher gets its value from `received`, if that is not the value itself. */
  readonly via: 'resolves' | 'rejects' | 'poll' | undefined;
  readonly not: boolean;
  readonly matcher: MethodCall;
}

/** The matchers that compare a primitive with their argument. */
export const VALUE_MATCHERS = ['toBe', 'toEqual', 'toStrictEqual'];
/** The matchers that compare a list with their argument, item by item. */
export const EQUALITY_MATCHERS = ['toEqual', 'toStrictEqual', 'toMatchObject'];

export function assertionOf(node: Node, source: SourceCode): Assertion | undefined {
  const matcher = methodCallOf(node);
  if (!matcher?.name.startsWith('to')) return undefined;
  let via: Assertion['via'];
  let not = false;
  let rest = matcher.object;
  for (let modifier = memberOf(rest); modifier; modifier = memberOf(rest)) {
    if (modifier.name === 'not' && !not) not = true;
    else if (modifier.name === 'resolves' || modifier.name === 'rejects') via = modifier.name;
    else return undefined;
    rest = modifier.object;
  }
  const head = bare(rest);
  if (head.type !== 'CallExpression') return undefined;
  const [received] = head.arguments;
  const variant = memberOf(head.callee);
  const expect = variant?.name === 'soft' || variant?.name === 'poll' ? variant.object : head.callee;
  if (!received || received.type === 'SpreadElement' || !isExpect(expect, source)) return undefined;
  return { head, expect: bare(expect), received, via: variant?.name === 'poll' ? 'poll' : via, not, matcher };
}

/** `expect.name(…)`. The name of `expect.not.name(…)` is `not.name`. */
export function asymmetricCallOf(node: Node | undefined, source: SourceCode): MethodCall | undefined {
  const call = node && methodCallOf(node);
  if (!call) return undefined;
  const owner = memberOf(call.object);
  if (owner?.name === 'not' && isExpect(owner.object, source)) return { ...call, name: `not.${call.name}` };
  return isExpect(call.object, source) ? call : undefined;
}

/** The call of `expect.arrayContaining(list)`, if that is the whole of what an assertion expects. */
export function arrayContainingOf({ matcher }: Assertion, source: SourceCode): MethodCall | undefined {
  const call = EQUALITY_MATCHERS.includes(matcher.name) ? asymmetricCallOf(matcher.args[0], source) : undefined;
  const hasOneList = call?.args.length === 1 && call.args[0]!.type !== 'SpreadElement';
  return hasOneList && call.name === 'arrayContaining' ? call : undefined;
}

/** The expression whose value the matcher gets, seen through `expect.poll(() => …)` and `promise.then(() => …)`. */
export function comparedValueOf({ received, via }: Assertion, source: SourceCode): Node {
  const call = via === 'resolves' ? methodCallOf(received) : undefined;
  const producer = via === 'poll' ? received : call?.name === 'then' && call.args.length === 1 && call.args[0];
  const results = producer ? resultsOf(producer, source) : [];
  return results.length === 1 ? results[0]! : received;
}

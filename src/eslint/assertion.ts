import type { Rule, SourceCode } from 'eslint';
import type { CallExpression, Node } from 'estree';
import { isExpect } from './origin';
import { bare, type Member, type MethodCall, memberOf, methodCallOf } from './syntax';

/** `expect(received, message).resolves.not.matcher(...args)`, in its parts. */
export interface Assertion {
  /** The call of `expect`, `expect.soft` or `expect.poll`. */
  readonly head: CallExpression;
  /** `expect` itself, under the name that this file has for it. */
  readonly expect: Node;
  readonly received: Node;
  /** How the matcher gets its value from `received`, if that is not the value itself. */
  readonly via: 'resolves' | 'rejects' | 'poll' | undefined;
  readonly not: Member | undefined;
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
  let not: Member | undefined;
  let rest = matcher.object;
  for (let modifier = memberOf(rest); modifier; modifier = memberOf(rest)) {
    if (modifier.name === 'not' && !not) not = modifier;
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

/** A rule's visitor that is called with each assertion of Vitest or Jest. */
export function onAssertion(source: SourceCode, visit: (assertion: Assertion) => void): Rule.RuleListener {
  return {
    CallExpression(node) {
      const assertion = assertionOf(node, source);
      if (assertion) visit(assertion);
    },
  };
}

/** `expect.name(…)` or `expect.not.name(…)`. */
export interface AsymmetricCall extends MethodCall {
  readonly isInverse: boolean;
}

export function asymmetricCallOf(node: Node | undefined, source: SourceCode): AsymmetricCall | undefined {
  const call = node && methodCallOf(node);
  if (!call) return undefined;
  const owner = memberOf(call.object);
  const isInverse = owner?.name === 'not';
  return isExpect(isInverse ? owner.object : call.object, source) ? { ...call, isInverse } : undefined;
}

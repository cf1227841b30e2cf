import type { Rule, SourceCode } from 'eslint';
import type { CallExpression, Node } from 'estree';
import { accessPathOf } from '../access-path';
import { type Assertion, assertionOf, asymmetricCallOf, EQUALITY_MATCHERS } from '../assertion';
import { addOptions, codeOf, type Edit, insertAfter, rename, replace, typeArgumentsOf } from '../edits';
import { comparedValueOf, copiedBy, isOtherIterable } from '../lists';
import { originOf } from '../origin';
import { sourceOf } from '../settings';
import {
  awaited,
  bare,
  isPrimitive,
  itemsOf,
  memberOf,
  methodCallOf,
  primitiveOf,
  propertiesOf,
  stringOf,
} from '../syntax';
import { resolved } from '../variables';

const MATCHERS = ['toEqualUnordered', 'toContainAll', 'toContainNone'];
const CHECKS = /^(?:assert)?(?:unorderedEqual|containsAll|containsNone)$/i;
const SELECTIONS = /^(?:filter|slice|sort|toSorted|reverse|toReversed|toArray)$/;

/** A use of one of our list checks, in any of its forms. */
interface Comparison {
  readonly call: CallExpression;
  readonly received: Node;
  /** The expected value, then the options. */
  readonly args: readonly Node[];
  readonly assertion?: Assertion;
}

export const noUnorderedArguments: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: {
      description: "Keep the order within each call's arguments and each entry, when their list may come in any order",
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      unpinned:
        'Each call is an array, so this also ignores the order of its arguments: f(a, b) matches f(b, a). Use toHaveBeenCalledInAnyOrder, or pass { deep: false }.',
      unpinnedEntries:
        "Each entry is an array, so this also ignores which is the key and which the value: ['a', 'b'] matches ['b', 'a']. Pass { deep: false }.",
      useCalledInAnyOrder: 'Use toHaveBeenCalledInAnyOrder.',
      addDeepFalse: 'Pass { deep: false }.',
    },
  },
  create(context) {
    const source = sourceOf(context);
    return {
      CallExpression(node) {
        const comparison = comparisonOf(node, source);
        if (!comparison || mayKeepInnerOrder(comparison.args, source)) return;
        const isCalls = isMockCalls(comparison.received, source);
        if (!isCalls && !comparesEntries(comparison, source)) return;
        const offers = {
          useCalledInAnyOrder: useMatcher(comparison, source),
          addDeepFalse: withDeepFalse(comparison, source),
        };
        const suggest = Object.entries(offers).flatMap(([messageId, edits]) =>
          edits ? { messageId, fix: () => edits } : [],
        );
        context.report({ node, messageId: isCalls ? 'unpinned' : 'unpinnedEntries', suggest });
      },
    };
  },
};

function comparisonOf(call: CallExpression, source: SourceCode): Comparison | undefined {
  const assertion = assertionOf(call, source);
  if (assertion) {
    const { name, args } = assertion.matcher;
    const received = comparedValueOf(assertion);
    if (MATCHERS.includes(name)) return { call, received, args, assertion };
    const inner = EQUALITY_MATCHERS.includes(name) ? asymmetricCallOf(args[0], source) : undefined;
    return inner && CHECKS.test(inner.name) ? { call: inner.call, received, args: inner.args } : undefined;
  }
  const [from, name = ''] = originOf(call.callee, source) ?? [];
  const [received, ...args] = call.arguments;
  return from === 'orderless' && CHECKS.test(name) && received ? { call, received, args } : undefined;
}

/** The original list, if an expression only copies, reorders or filters it. */
function originalListOf(list: Node, source: SourceCode): Node {
  const node = resolved(list, source);
  const method = methodCallOf(node);
  const whole = method && SELECTIONS.test(method.name) ? method.object : copiedBy(node);
  return whole ? originalListOf(whole, source) : node;
}

function isMockCalls(list: Node, source: SourceCode): boolean {
  const path = accessPathOf(originalListOf(list, source), source);
  return path.length > 2 && path.at(-2)!.key === 'mock' && path.at(-1)!.key === 'calls';
}

function comparesEntries({ received, args }: Comparison, source: SourceCode): boolean {
  const expected = args[0]!;
  // A received Map already keeps each key and value in position.
  if (!isEntries(received, source)) return isEntries(expected, source) && !isOtherIterable(received, source);
  // The `entries()` of a cache or an archive may give records.
  const items = itemsOf(resolved(expected, source));
  return !items?.every((item) => isPrimitive(item) || bare(item).type === 'ObjectExpression');
}

function isEntries(list: Node, source: SourceCode): boolean {
  const method = methodCallOf(awaited(originalListOf(list, source)));
  if (method?.name !== 'entries') return false;
  return method.args.length === 0 || originOf(method.object, source)?.join(' ') === 'globalThis Object';
}

/** Whether the options may already keep the inner order. True if they cannot be read from the source. */
function mayKeepInnerOrder(args: readonly Node[], source: SourceCode): boolean {
  if (args.length === 0 || args.some(({ type }) => type === 'SpreadElement')) return true;
  if (!args[1]) return false;
  const options = propertiesOf(resolved(args[1], source));
  if (!options) return true;
  const [deep, ordered] = [options.get('deep'), options.get('ordered')];
  if (deep && primitiveOf(deep)?.value !== true) return true;
  if (!ordered) return false;
  // Only a pattern made of wildcards and indexes matches the arrays of arguments themselves.
  const patterns = itemsOf(ordered)?.map(stringOf);
  return (
    !patterns || patterns.some((pattern) => pattern === undefined || /^[^a-z]*[*\d][^a-z]*$|arguments/i.test(pattern))
  );
}

function useMatcher({ assertion, args }: Comparison, source: SourceCode): Edit[] | undefined {
  if (assertion?.matcher.name !== 'toEqualUnordered' || assertion.via || args.length > 1) return undefined;
  const calls = memberOf(assertion.received);
  const mock = calls && memberOf(calls.object);
  if (calls?.name !== 'calls' || mock?.name !== 'mock') return undefined;
  const types = typeArgumentsOf(assertion.matcher.call);
  return [
    replace(assertion.received.range!, codeOf(mock.object, source), source, [mock.object]),
    rename(assertion.matcher, 'toHaveBeenCalledInAnyOrder'),
    ...(types ? [replace(types.range!, '', source)] : []),
  ];
}

function withDeepFalse({ call, args: [, given] }: Comparison, source: SourceCode): Edit[] {
  if (!given) return addOptions(call, ['deep: false'], source);
  const options = propertiesOf(given);
  if (!options) return [{ range: given.range!, text: `{ ...${source.getText(given)}, deep: false }` }];
  const deep = options.get('deep');
  if (deep) return [replace(deep.range!, 'false', source)];
  return [insertAfter(source.getFirstToken(bare(given))!, options.size > 0 ? ' deep: false,' : ' deep: false ')];
}

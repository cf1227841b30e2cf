import type { Rule, SourceCode } from 'eslint';
import type { CallExpression, Node } from 'estree';
import { accessPathOf } from '../access-path';
import { type Assertion, assertionOf, asymmetricCallOf, comparedValueOf, EQUALITY_MATCHERS } from '../assertion';
import { addOptions, codeOf, type Edit, insertAfter, rename, replace, typeArgumentsOf } from '../edits';
import { isOtherIterable, originalListOf } from '../lists';
import { originOf } from '../origin';
import { sourceOf } from '../settings';
import { awaited, bare, isPrimitive, itemsOf, memberOf, methodCallOf, propertiesOf, stringOf } from '../syntax';
import { resolved } from '../variables';

const MATCHERS = ['toEqualUnordered', 'toContainAll', 'toContainNone'];
const CHECKS = /^(?:assert|not\.)?(?:unorderedEqual|containsAll|containsNone)$/i;
/** Only a pattern of wildcards and indexes, or one for the calls of node:test, matches the arguments themselves. */
const MAY_PIN_ITEMS = /^[^a-z]*[*\d][^a-z]*$|arguments/i;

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
    const received = comparedValueOf(assertion, source);
    if (MATCHERS.includes(name)) return { call, received, args, assertion };
    const inner = EQUALITY_MATCHERS.includes(name) ? asymmetricCallOf(args[0], source) : undefined;
    return inner && CHECKS.test(inner.name) ? { call: inner.call, received, args: inner.args } : undefined;
  }
  const [from, name = '', further] = originOf(call.callee, source).split(' ');
  const [received, ...args] = call.arguments;
  return from === 'orderless' && CHECKS.test(name) && !further && received ? { call, received, args } : undefined;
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
  return method.args.length === 0 || originOf(method.object, source) === 'globalThis Object';
}

/** Whether the options say what to do with the inner order. True if they cannot be read from the source. */
function mayKeepInnerOrder(args: readonly Node[], source: SourceCode): boolean {
  if (args.length === 0 || args.some(({ type }) => type === 'SpreadElement')) return true;
  const options = args[1] ? propertiesOf(resolved(args[1], source)) : new Map<string, Node>();
  if (!options || options.has('deep')) return true;
  const patterns = options.has('ordered') ? itemsOf(options.get('ordered')!)?.map(stringOf) : [];
  return !patterns || patterns.some((pattern) => pattern === undefined || MAY_PIN_ITEMS.test(pattern));
}

function useMatcher({ assertion, args, call }: Comparison, source: SourceCode): Edit[] | undefined {
  if (assertion?.matcher.name !== 'toEqualUnordered' || assertion.via || args.length > 1) return undefined;
  const calls = memberOf(assertion.received);
  const mock = calls && memberOf(calls.object);
  if (calls?.name !== 'calls' || mock?.name !== 'mock' || typeArgumentsOf(call)) return undefined;
  return [
    replace(assertion.received.range!, codeOf(mock.object, source), source, [mock.object]),
    rename(assertion.matcher, 'toHaveBeenCalledInAnyOrder'),
  ];
}

function withDeepFalse({ call, args: [, options] }: Comparison, source: SourceCode): Edit[] {
  if (!options) return addOptions(call, ['deep: false'], source);
  if (!propertiesOf(options))
    return [{ range: options.range!, text: `{ ...${source.getText(options)}, deep: false }` }];
  return [insertAfter(source.getFirstToken(bare(options))!, ' deep: false,')];
}

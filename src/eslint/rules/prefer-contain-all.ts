import type { Rule, SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type Assertion, arrayContainingOf, assertionOf, asymmetricCallOf, comparedValueOf } from '../assertion';
import { addOptions, rename, suggesting, typeArgumentsOf, unwrapCall } from '../edits';
import { isOtherIterable, optionsLike } from '../lists';
import { sourceOf } from '../settings';
import { isPrimitive, itemsOf, nodesIn, normalizedTextOf, primitiveOf, propertiesOf } from '../syntax';
import { definitionOf, referencesTo, resolved } from '../variables';

const MATCHERS_OF_PRIMITIVES = /^(?:any|anything|stringContaining|stringMatching|closeTo)$/;

export const preferContainAll: Rule.RuleModule = {
  meta: {
    type: 'suggestion',
    docs: { description: 'Use toContainAll in place of toEqual(expect.arrayContaining(…))' },
    fixable: 'code',
    hasSuggestions: true,
    schema: [],
    messages: {
      containing:
        'Use toContainAll, which gives each expected item its own counterpart and names those that are missing.',
      empty: 'An empty arrayContaining matches anything, so this checks nothing. List the items, or compare with [].',
      repeated:
        'This arrayContaining repeats an item, but one received item satisfies every copy. Use toContainAll, which needs one for each.',
      containAll: 'Use toContainAll. Each expected item will need its own counterpart.',
      expectEmpty: 'Compare with an empty list.',
    },
  },
  create(context) {
    const source = sourceOf(context);
    return {
      CallExpression(node) {
        const assertion = assertionOf(node, source);
        const problem = assertion && problemOf(assertion, source);
        if (problem) context.report(problem);
      },
    };
  },
};

function problemOf(assertion: Assertion, source: SourceCode): Rule.ReportDescriptor | undefined {
  const containing = arrayContainingOf(assertion, source);
  if (!containing) return undefined;
  const { matcher } = assertion;
  const [node, list] = [matcher.call, containing.args[0]!];
  const unwrap = unwrapCall(containing.call, source);
  if (itemsOf(list)?.length === 0) return { node, messageId: 'empty', ...suggesting('expectEmpty', unwrap) };

  const messageId = repeatsAnItem(list, source) ? 'repeated' : 'containing';
  // toContainAll would read a stray second argument as its options, and the list's type as an item's.
  if (matcher.args.length > 1 || typeArgumentsOf(node)) return { node, messageId };
  const edits = [rename(matcher, 'toContainAll'), ...unwrap, ...addOptions(node, optionsLike('toEqual', list), source)];
  const isExact = !typeArgumentsOf(containing.call) && keepsVerdict(assertion, list, source);
  return { node, messageId, ...(isExact ? { fix: () => edits } : suggesting('containAll', edits)) };
}

function repeatsAnItem(list: Node, source: SourceCode): boolean {
  // A call may return a different value each time.
  const varies = (node: Node): boolean => node.type === 'CallExpression' && !asymmetricCallOf(node, source);
  const items = itemsOf(resolved(list, source))?.filter((item) => !nodesIn(item, source).some(varies)) ?? [];
  return new Set(items.map((item) => normalizedTextOf(item, source))).size < items.length;
}

/** Pairing one to one changes nothing if there is one item, or if no received item could satisfy two. */
function keepsVerdict(assertion: Assertion, list: Node, source: SourceCode): boolean {
  const items = itemsOf(list);
  // toContainAll refuses some values that pass a negated arrayContaining: what is no list, or nearly has the item.
  if (!items || assertion.not || isOtherIterable(comparedValueOf(assertion, source), source)) return false;
  // Under Vitest's toMatchObject, a received `{}` satisfies any item.
  if (assertion.matcher.name === 'toMatchObject') return false;
  const values = new Set(items.map(primitiveOf));
  if (!values.has(undefined)) return values.size === items.length;
  // Under toStrictEqual, Vitest compares the classes in an item, and Jest does not.
  return items.length === 1 && assertion.matcher.name === 'toEqual' && isPlainData(items[0]!, source);
}

/**
 * Whether an item is written out as primitives, arrays, records and matchers of those. Inside `arrayContaining`, Jest
 * treats any two Sets as equal, and errors with the same message too, and neither runner sees private state. We do.
 */
function isPlainData(item: Node, source: SourceCode): boolean {
  const matcher = asymmetricCallOf(item, source);
  if (isPrimitive(resolved(item, source)) || MATCHERS_OF_PRIMITIVES.test(matcher?.name ?? '')) return true;
  if (item.type === 'Identifier') {
    // Any other use of the constant may add something to it.
    const definition = definitionOf(item, source);
    const isUsedOnce = referencesTo(item, source).filter((use) => use.isRead()).length === 1;
    return definition?.keys.length === 0 && isUsedOnce && isPlainData(definition.value, source);
  }
  const properties = propertiesOf(item);
  // To the runners, `{}` also equals an instance that has only private fields.
  if (properties?.size === 0) return false;
  const isContainer = matcher && /^(?:object|array)Containing$/.test(matcher.name);
  const parts = isContainer ? matcher.args : properties ? [...properties.values()] : itemsOf(item);
  return parts?.every((part) => isPlainData(part, source)) ?? false;
}

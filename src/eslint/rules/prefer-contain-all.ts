import type { Rule, SourceCode } from 'eslint';
import type { Node } from 'estree';
import { arrayContainingOf } from '../array-containing';
import { type Assertion, asymmetricCallOf, onAssertion } from '../assertion';
import {
  addOptions,
  type Edit,
  insertAfter,
  offer,
  openingOf,
  removeMember,
  rename,
  replace,
  typeArgumentsOf,
  unwrapCall,
} from '../edits';
import { comparedValueOf, depthOptionsFor, isOtherIterable, primitivesOf } from '../lists';
import { comparesPrimitives, isPlainData } from '../plain-data';
import { sourceOf } from '../settings';
import { bare, isUndefined, itemsOf, nodesIn, normalizedTextOf, primitiveOf } from '../syntax';
import { resolved } from '../variables';

type Containing = NonNullable<ReturnType<typeof arrayContainingOf>>;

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
    return onAssertion(source, (assertion) => {
      const containing = arrayContainingOf(assertion, source);
      if (!containing) return;
      const node = assertion.matcher.call;
      if (itemsOf(containing.list)?.length === 0) {
        const edits = [...unwrapCall(containing.call, source), ...invert(assertion, containing, source)];
        context.report({ node, messageId: 'empty', ...offer({ isExact: false, messageId: 'expectEmpty', edits }) });
        return;
      }
      const messageId = repeatsAnItem(containing.list, source) ? 'repeated' : 'containing';
      const isExact = messageId === 'containing' && keepsVerdict(assertion, containing, source);
      const edits = toContainAll(assertion, containing, source);
      // The runners ignore a second argument, and toContainAll would read it as its options.
      const offered = assertion.matcher.args.length === 1 && offer({ isExact, messageId: 'containAll', edits });
      context.report({ node, messageId, ...offered });
    });
  },
};

function toContainAll(assertion: Assertion, containing: Containing, source: SourceCode): Edit[] {
  const { call } = assertion.matcher;
  // The type argument of toEqual is the list's type. That of arrayContaining and toContainAll is an item's type.
  const [listType, itemType] = [typeArgumentsOf(call), typeArgumentsOf(containing.call)];
  const opening = openingOf(call, source).range[0];
  const typeCode = itemType ? source.getText(itemType) : '';
  return [
    ...invert(assertion, containing, source),
    rename(assertion.matcher, 'toContainAll'),
    replace(listType?.range ?? [opening, opening], typeCode, source),
    ...unwrapCall(containing.call, source),
    ...addOptions(call, depthOptionsFor(containing.list), source),
  ];
}

/** Moves the `not` of `expect.not.arrayContaining` to the assertion. */
function invert({ not, matcher }: Assertion, { isInverse }: Containing, source: SourceCode): Edit[] {
  if (!isInverse) return [];
  return [not ? removeMember(not, source) : insertAfter(bare(matcher.object), '.not')];
}

function repeatsAnItem(list: Node, source: SourceCode): boolean {
  const node = resolved(list, source);
  const items = node.type === 'ArrayExpression' ? node.elements.filter((item) => item !== null) : [];
  const texts = items.flatMap((item) => {
    const value = primitiveOf(item)?.value;
    if (value !== undefined) return `${typeof value} ${Object.is(value, -0) ? '-0' : value}`;
    // A call may return a different value each time, and a spread may be empty.
    const varies = (inner: Node): boolean => inner.type === 'CallExpression' && !asymmetricCallOf(inner, source);
    return item.type === 'SpreadElement' || nodesIn(item, source).some(varies) ? [] : normalizedTextOf(item, source);
  });
  return new Set(texts).size < texts.length;
}

/** Pairing one to one changes nothing if there is one item, or if no received item could satisfy two. */
function keepsVerdict(assertion: Assertion, { list, isInverse }: Containing, source: SourceCode): boolean {
  // A value that is not a list passes a negated arrayContaining, but makes toContainAll throw.
  if (assertion.not || isInverse || isOtherIterable(comparedValueOf(assertion), source)) return false;
  // Under Vitest's toMatchObject, a received `{}` satisfies any item.
  if (assertion.matcher.name === 'toMatchObject') return false;
  if (primitivesOf(list)) return true;
  const [item, second] = itemsOf(list) ?? [];
  // arrayContaining skips the holes of a sparse array, which we read as `undefined`.
  if (!item || second || isUndefined(resolved(item, source))) return false;
  // Under toStrictEqual, Vitest compares the classes in an item, and Jest does not.
  return assertion.matcher.name === 'toEqual' ? isPlainData(item, source) : comparesPrimitives(item, source);
}

// Builds the argument of `toContainCause` that says what some assertions on one entry say.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type Assertion, asymmetricCallOf, VALUE_MATCHERS } from './assertion';
import { codeOf } from './edits';
import { bare, isUndefined, itemsOf, nodesIn, propertiesOf, stringOf } from './syntax';
import { resolved } from './variables';

/** An assertion that the entry has a value at some keys. */
export interface Claim {
  readonly keys: readonly string[];
  /** The value, or a matcher for it. */
  readonly code: string;
  /** The user's expression that `code` includes. */
  readonly value?: Node;
}

const NAME = /^[A-Za-z_$][\w$]*$/;
/** A path that means the same when used as a pattern: it has no wildcard and no invalid syntax. */
const LITERAL_PATH = /^[\w-]+(?:\.[\w-]+|\[[\w./-]+\])*$/;
/** Keys that an object literal cannot ask for. */
const NOT_A_PROPERTY = /^(?:-?\d+|length|__proto__)$/;

/** What an assertion on the entry's `keys` claims. Empty if an expected cause cannot say it. */
export function claimsOf(assertion: Assertion, keys: readonly string[], source: SourceCode): Claim[] {
  const { args } = assertion.matcher;
  if (assertion.not || assertion.via || !args[0] || args.some(({ type }) => type === 'SpreadElement')) return [];
  // To `toBe` and `toEqual` a missing property is `undefined`, but under `raw` an `undefined` needs its key.
  if (args.some((argument) => holdsUndefined(argument, source))) return [];
  const claims = claimsOfMatcher(assertion, keys, source);
  return claims.some((claim) => claim.keys.some((key) => NOT_A_PROPERTY.test(key))) ? [] : claims;
}

function holdsUndefined(value: Node, source: SourceCode): boolean {
  return nodesIn(value, source).some((node) => {
    const constant = resolved(node, source);
    return isUndefined(node) || (constant !== bare(node) && holdsUndefined(constant, source));
  });
}

function claimsOfMatcher({ matcher, expect }: Assertion, keys: readonly string[], source: SourceCode): Claim[] {
  const [value, second] = matcher.args as [Node, Node?];
  const equal = (at: readonly string[], node: Node): Claim => ({ keys: at, code: codeOf(node, source), value: node });
  const known = resolved(value, source);
  const isText = stringOf(known) !== undefined || known.type === 'TemplateLiteral';
  // An entry that is compared with text is a bare message.
  const textKeys = keys.length > 0 ? keys : ['message'];
  const search = (name: string): Claim[] => [
    { keys: textKeys, code: `${source.getText(expect)}.${name}(${codeOf(value, source)})`, value },
  ];
  if (matcher.name === 'toMatch') {
    if (isText) return search('stringContaining');
    return known.type === 'Literal' && 'regex' in known ? search('stringMatching') : [];
  }
  // Any other property could be an array.
  if (matcher.name === 'toContain')
    return /^(?:message|msg|detail)$/.test(textKeys.join()) ? search('stringContaining') : [];
  if (matcher.name === 'toHaveProperty') {
    const key = stringOf(value) ?? '';
    if (!NAME.test(key)) return [];
    if (second) return [equal([...keys, key], second)];
    // Any other property could be there and hold `undefined`.
    return keys.join() === 'constraints'
      ? [{ keys: [...keys, key], code: `${source.getText(expect)}.anything()` }]
      : [];
  }
  if (!VALUE_MATCHERS.includes(matcher.name) && matcher.name !== 'toMatchObject') return [];
  if (keys.length > 0 || isText) return [equal(textKeys, value)];
  const inner = asymmetricCallOf(value, source);
  const properties = propertiesOf((inner?.name === 'objectContaining' && inner.args[0]) || value);
  return properties ? [...properties].map(([key, property]) => equal([key], property)) : [equal([], value)];
}

/**
 * The code of an expected cause. A claim that has no key of its own goes under `raw`. `undefined` if two claims are
 * about one property there.
 */
export function expectedCauseOf(claims: readonly Claim[], listName: string): string | undefined {
  // A list such as `buildErrors` may be in a format that we cannot read, unless its entries have the keys of a cause.
  const hasUsualKey = claims.some(({ keys }) => /^(?:message|code|field|path|property|keyword)$/.test(keys[0] ?? ''));
  if (!hasUsualKey && !/^[a-z]+$|^validation/.test(listName)) return undefined;
  // zod reports unknown keys at their parent, and we report each at its own path.
  const taken = new Set(claims.some(({ code }) => /\bunrecognized_keys\b/.test(code)) ? ['field'] : []);
  const placed = claims.map((claim) => {
    const aspect = aspectOf(claim, listName);
    if (!aspect || taken.has(aspect)) return { ...claim, keys: ['raw', ...claim.keys] };
    taken.add(aspect);
    return claim.keys[0] === 'property' ? { ...claim, keys: ['field'] } : claim;
  });
  return objectOf(placed);
}

function aspectOf({ keys, value, code }: Claim, listName: string): string | undefined {
  const key = keys.length === 1 ? keys[0] : undefined;
  if (!value || code === 'null') return undefined;
  if (key === 'message' || key === 'code') return key;
  // These are the code in a Kubernetes Status. Elsewhere they may be a message, or the type of the value.
  if (key === 'reason' || key === 'type') return listName === 'causes' ? 'code' : undefined;
  const text = /^['"`]/.test(code) ? (stringOf(value) ?? '') : '';
  if (key === 'property') return /^\w+$/.test(text) ? 'field' : undefined;
  const isSegments =
    key === 'path' && itemsOf(value)?.every((item) => !/^(?:Object|Call)Expression$/.test(bare(item).type));
  return isSegments || ((key === 'field' || key === 'path') && LITERAL_PATH.test(text)) ? 'field' : undefined;
}

function objectOf(claims: readonly Claim[]): string | undefined {
  if (claims.some(({ keys }) => keys.length === 0)) return claims.length === 1 ? claims[0]!.code : undefined;
  const properties = [...new Set(claims.map(({ keys }) => keys[0]!))].map((key) => {
    const inside = claims.filter(({ keys }) => keys[0] === key);
    const value = objectOf(inside.map(({ keys, code }) => ({ keys: keys.slice(1), code })));
    return value && `${NAME.test(key) ? key : JSON.stringify(key)}: ${value}`;
  });
  return properties.includes(undefined) ? undefined : `{ ${properties.join(', ')} }`;
}

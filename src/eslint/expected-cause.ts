// Builds the argument of `toContainCause` that is equivalent to some assertions on one entry.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type Assertion, asymmetricCallOf } from './assertion';
import { codeOf, isIdentifierName } from './edits';
import type { ErrorEntry } from './error-entries';
import { bare, itemsOf, nameOf, primitiveOf, propertiesOf, stringOf } from './syntax';
import { resolved } from './variables';

/** An assertion that the entry has a value at some keys. */
export interface Claim {
  readonly keys: readonly string[];
  /** The value, or a matcher for it. */
  readonly code: string;
  /** The user's expression that `code` includes. */
  readonly value?: Node;
  /** A RegExp to search for, which a cause takes in place of `code`. */
  readonly regExp?: string;
}

/** A path that means the same when used as a pattern: it has no wildcard and no invalid syntax. */
const LITERAL_PATH = /^[\w-]+(?:\.[\w-]+|\[[\w./-]+\])*$/;

/** What an assertion claims about the entry, or `undefined` if an expected cause cannot express it. */
export function claimsOf(assertion: Assertion, { keys }: ErrorEntry, source: SourceCode): Claim[] | undefined {
  const { name, args } = assertion.matcher;
  if (assertion.not || assertion.via || args.some(({ type }) => type === 'SpreadElement')) return undefined;
  if (keys.some((key) => /^(?:-?\d+|length|__proto__)$/.test(key))) return undefined;
  const expect = source.getText(assertion.expect);
  const [value, second] = args;
  if (!value) {
    const code = { toBeUndefined: 'undefined', toBeNull: 'null', toBeDefined: `${expect}.anything()` }[name];
    return code && keys.length > 0 ? [{ keys, code }] : undefined;
  }
  const code = codeOf(value, source);
  const isText =
    typeof primitiveOf(resolved(value, source))?.value === 'string' || bare(value).type === 'TemplateLiteral';
  // An entry that is compared with text is a bare message.
  const textKeys = keys.length > 0 ? keys : ['message'];
  switch (name) {
    case 'toBe':
    case 'toEqual':
    case 'toStrictEqual':
    case 'toMatchObject':
      return keys.length > 0 || isText ? [{ keys: textKeys, code, value }] : claimsOfWhole(value, source);
    case 'toMatch':
      if (isText) return [{ keys: textKeys, code: `${expect}.stringContaining(${code})`, value }];
      return isRegExp(resolved(value, source))
        ? [{ keys: textKeys, code: `${expect}.stringMatching(${code})`, value, regExp: code }]
        : undefined;
    case 'toContain':
      // Any other property could be an array.
      return /^(?:message|msg|detail)$/.test(textKeys.join())
        ? [{ keys: textKeys, code: `${expect}.stringContaining(${code})`, value }]
        : undefined;
    case 'toBeInstanceOf':
      return keys.length > 0 ? [{ keys, code: `${expect}.any(${code})`, value }] : undefined;
    case 'toHaveProperty': {
      const key = stringOf(value) ?? '';
      if (!isIdentifierName(key) || key === '__proto__') return undefined;
      if (second) return [{ keys: [...keys, key], code: codeOf(second, source), value: second }];
      // Any other property could be there and hold `undefined`.
      return keys.join() === 'constraints' ? [{ keys: [...keys, key], code: `${expect}.anything()` }] : undefined;
    }
    default:
      return undefined;
  }
}

function isRegExp(node: Node): boolean {
  return (
    (node.type === 'Literal' && 'regex' in node) || (node.type === 'NewExpression' && nameOf(node.callee) === 'RegExp')
  );
}

function claimsOfWhole(value: Node, source: SourceCode): Claim[] | undefined {
  const matcher = asymmetricCallOf(value, source);
  const fields = matcher?.name === 'objectContaining' && !matcher.isInverse ? matcher.args[0] : undefined;
  const properties = propertiesOf(fields ?? value);
  if (!properties) return [{ keys: [], code: codeOf(value, source), value }];
  const claims = [...properties].map(([key, inner]) => ({ keys: [key], code: codeOf(inner, source), value: inner }));
  return claims.length > 0 ? claims : undefined;
}

type Tree = Map<string, string | Tree>;

/** Builds an expected cause. A claim that has no key of its own goes under `raw`, which keeps its meaning. */
export class ExpectedCause {
  private readonly claims: Claim[] = [];

  constructor(private readonly listName: string) {}

  /** Adds all the claims, or none if one of them conflicts with an earlier one. */
  add(claims: readonly Claim[]): boolean {
    const fits = this.arrange([...this.claims, ...claims]) !== undefined;
    if (fits) this.claims.push(...claims);
    return fits;
  }

  /** The user's expressions that `code` holds. */
  get carried(): Node[] {
    return this.claims.flatMap(({ value }) => value ?? []);
  }

  /**
   * A list such as `buildErrors` may be in a format that we cannot read, unless its entries have the keys of a cause.
   */
  get isLikelyReadable(): boolean {
    const isUsual = /^[a-z]+$|^validation/.test(this.listName);
    return (
      isUsual || this.claims.some(({ keys }) => /^(?:message|code|field|path|property|keyword)$/.test(keys[0] ?? ''))
    );
  }

  get code(): string {
    return print(this.arrange(this.claims)!);
  }

  private arrange(claims: readonly Claim[]): Tree | undefined {
    const own: Tree = new Map();
    const raw: Tree = new Map();
    const taken = new Set<string>();
    // zod reports unknown keys at their parent, and we report each at its own path.
    const isPathMoved = claims.some(({ code }) => /\bunrecognized_keys\b/.test(code));
    for (const claim of claims) {
      const [aspect, key] = this.aspectOf(claim) ?? [];
      if (aspect && key && !taken.has(aspect) && !(aspect === 'field' && isPathMoved)) {
        taken.add(aspect);
        own.set(key, claim.regExp ?? claim.code);
      } else if (!put(raw, ['raw', ...claim.keys], claim.code)) return undefined;
    }
    return new Map([...own, ...raw]);
  }

  /** The aspect of a cause that a claim is about, and the key to write it under. */
  private aspectOf({ keys, value, code }: Claim): [aspect: string, key: string] | undefined {
    const key = keys.length === 1 ? keys[0] : undefined;
    if (!value || code === 'undefined' || code === 'null') return undefined;
    if (key === 'message' || key === 'code') return [key, key];
    // These are the code in a Kubernetes Status. Elsewhere they may be a message, or the type of the value.
    if (key === 'reason' || key === 'type') return this.listName === 'causes' ? ['code', key] : undefined;
    if (key !== 'field' && key !== 'path' && key !== 'property') return undefined;
    const isSegments =
      key === 'path' && itemsOf(value)?.every((item) => !/^(?:Object|Call)Expression$/.test(bare(item).type));
    const isLiteral = /^['"`]/.test(code) && LITERAL_PATH.test(stringOf(value) ?? '');
    if (key === 'property') return isLiteral && /^.\w+.$/.test(code) ? ['field', 'field'] : undefined;
    return isSegments || isLiteral ? ['field', key] : undefined;
  }
}

function put(tree: Tree, [key, ...rest]: readonly string[], code: string): boolean {
  const present = tree.get(key!);
  if (rest.length === 0) return present === undefined && Boolean(tree.set(key!, code));
  if (typeof present === 'string') return false;
  const inner = present ?? new Map();
  tree.set(key!, inner);
  return put(inner, rest, code);
}

function print(tree: Tree): string {
  const properties = [...tree].map(
    ([key, value]) =>
      `${isIdentifierName(key) ? key : JSON.stringify(key)}: ${typeof value === 'string' ? value : print(value)}`,
  );
  return `{ ${properties.join(', ')} }`;
}

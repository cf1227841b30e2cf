// Finds where a test relies on the order of a list of errors: it picks an entry by position, or compares them all.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type AccessPath, accessOf, accessPathOf, indexOf, pathKeyOf, type Step } from './access-path';
import { type Assertion, asymmetricCallOf, comparedValueOf, EQUALITY_MATCHERS } from './assertion';
import { listBehind } from './lists';
import { bare, childrenOf, methodCallOf, normalizedTextOf, primitiveOf, propertiesOf } from './syntax';
import { resolved } from './variables';

export interface ErrorEntry {
  readonly node: Node;
  /** The list, as `pathKeyOf` gives it. */
  readonly list: string;
  readonly listStep: Step;
  /** The list's last name: `issues`. */
  readonly listName: string;
  readonly index: number;
  /** The properties that are read from the entry. */
  readonly keys: readonly string[];
}

const ERROR_LIST =
  /^(?:errors|errs|issues|causes|violations)$|[a-z_](?:Errors|Issues|Causes|Violations)$|_(?:errors|issues|causes|violations)$|^invalid(?:-p|P)arams$/;
/** These names mean a list of errors only on an error: Joi's `details`, Yup's `inner`. An order has `details` too. */
const LIST_OF_AN_ERROR = /^(?:details|detail|inner|validation|failures)$/;
const AN_ERROR = /^(?:e|ex|err)$|(?:error|exception|failure)s?\d*$/i;
const KEY_OF_A_CAUSE = /^(?:message|msg|path|field|loc)$/;
/** Keys that mark the `issues` of a bug tracker, as opposed to those of a validator. */
const KEY_OF_A_TICKET = /^(?:id|iid|number|title|state|body|labels|assignees?|summary)$/;

export function errorEntriesIn(expression: Node, source: SourceCode): ErrorEntry[] {
  const node = bare(expression);
  if (node.type !== 'Identifier' && !accessOf(node, source)) {
    return childrenOf(node, source).flatMap((child) => errorEntriesIn(child, source));
  }
  const entry = entryOn(accessPathOf(node, source));
  if (entry) return [{ ...entry, node }];
  let start = node;
  for (let access = accessOf(start, source); access; access = accessOf(start, source)) start = bare(access.object);
  return start.type === 'Identifier' ? [] : errorEntriesIn(start, source);
}

/** Only the outermost list counts. Those inside an entry, such as the branches of a union, follow the schema's order. */
function entryOn(path: AccessPath): Omit<ErrorEntry, 'node'> | undefined {
  const at = path.findIndex(
    (_, step) => indexOf(path[step + 1]) !== undefined && isErrorList(path, step, [path[step + 2]?.key ?? '']),
  );
  const list = path[at];
  if (!list) return undefined;
  return {
    list: pathKeyOf(path.slice(0, at + 1)),
    listStep: list,
    listName: list.names[0]!,
    index: indexOf(path[at + 1])!,
    keys: path.slice(at + 2).map(({ key }) => key),
  };
}

/** The name of the list of errors that an assertion compares in order, as it is or mapped, with two or more items. */
export function errorListComparedBy(assertion: Assertion, source: SourceCode): string | undefined {
  const { name, args } = assertion.matcher;
  if (assertion.not || !EQUALITY_MATCHERS.includes(name) || args.length !== 1) return undefined;
  const expected = resolved(args[0]!, source);
  const items = expected.type === 'ArrayExpression' ? expected.elements.filter((item) => item !== null) : [];
  const texts = items.map((item) => normalizedTextOf(item, source));
  // Equal items pass in any order.
  if (new Set(texts).size < 2) return undefined;

  const keys = items.flatMap((item) => [
    ...(propertiesOf(asymmetricCallOf(item, source)?.args[0] ?? item)?.keys() ?? []),
  ]);
  let node: Node | undefined = comparedValueOf(assertion, source);
  // A list of numbers, such as `roundingErrors`, holds errors of another kind.
  let mayHoldErrors = !items.every((item) => typeof primitiveOf(item) === 'number');
  while (node) {
    const value = resolved(node, source);
    const path = accessPathOf(node, source);
    if (entryOn(path)) return undefined;
    const method = methodCallOf(value);
    if (method?.name === 'map' && method.args[0]) {
      // The names in the callback include the properties that it reads or destructures.
      keys.push(...source.getTokens(method.args[0]).map((token) => token.value));
      mayHoldErrors = true;
    }
    if (mayHoldErrors && isErrorList(path, path.length - 1, keys)) return path.at(-1)!.names[0];
    node = listBehind(value);
  }
  return undefined;
}

/** Decides by the list's names, and by `keys`, the properties that the test reads from its entries. */
function isErrorList(path: AccessPath, at: number, keys: readonly string[]): boolean {
  const { names } = path[at]!;
  const isOnError = path.slice(0, at).some((step) => step.names.some((name) => AN_ERROR.test(name)));
  const isOfCauses = isOnError || keys.some((key) => KEY_OF_A_CAUSE.test(key));
  if (isOfCauses && names.some((name) => LIST_OF_AN_ERROR.test(name))) return true;
  const isTickets = !isOfCauses && keys.some((key) => KEY_OF_A_TICKET.test(key));
  return names.some((name) => ERROR_LIST.test(name)) && !(isTickets && names.some((name) => /issues$/i.test(name)));
}

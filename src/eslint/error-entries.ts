// Finds the places where a test picks one entry out of a list of errors by its position.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type AccessPath, accessOf, accessPathOf, indexOf, placeOf } from './access-path';
import { bare, calleeNameOf, childrenOf, nodesIn } from './syntax';

export interface ErrorEntry {
  readonly node: Node;
  /** The list, as `placeOf` gives it. */
  readonly list: string;
  /** An expression for the list. */
  readonly listCode: string;
  /** The list's last name: `issues`. */
  readonly listName: string;
  readonly index: number;
  /** The properties that are read from the entry. */
  readonly keys: readonly string[];
}

const ERROR_LIST =
  /^(?:errors|errs|issues|causes|violations)$|[a-z_](?:Errors|Issues|Causes|Violations)$|_(?:errors|issues|causes|violations)$|^invalid(?:-p|P)arams$/;
/** These name a list of errors only on an error: Joi's `details`, Yup's `inner`. An order has `details` too. */
const LIST_OF_AN_ERROR = /^(?:details|detail|inner|validation|failures)$/;
const AN_ERROR = /^(?:e|ex|err)$|(?:error|exception|failure)s?\d*$/i;
const KEY_OF_A_CAUSE = /^(?:message|msg|path|field|loc)$/;
/** What tells the issues of a tracker from those of a validator. */
const KEY_OF_A_TICKET = /^(?:id|iid|number|title|state|body|labels|assignees?|summary)$/;

export function errorEntriesIn(expression: Node, source: SourceCode): ErrorEntry[] {
  const node = bare(expression);
  if (node.type !== 'Identifier' && !accessOf(node, source)) {
    return childrenOf(node, source).flatMap((child) => errorEntriesIn(child, source));
  }
  const entry = entryOn(accessPathOf(node, source), source);
  if (entry) return [{ ...entry, node }];
  let start = node;
  for (let access = accessOf(start, source); access; access = accessOf(start, source)) start = bare(access.object);
  return start.type === 'Identifier' ? [] : errorEntriesIn(start, source);
}

/** Only the outermost list counts. Those inside an entry, such as the branches of a union, follow the schema's order. */
function entryOn(path: AccessPath, source: SourceCode): Omit<ErrorEntry, 'node'> | undefined {
  const at = path.findIndex((_, step) => indexOf(path[step + 1]) !== undefined && isErrorList(path, step));
  const list = path[at];
  if (!list || (list.maker && nodesIn(list.maker, source).some(isSorting))) return undefined;
  return {
    list: placeOf(path.slice(0, at + 1)),
    listCode: list.code,
    listName: list.names[0]!,
    index: indexOf(path[at + 1])!,
    keys: path.slice(at + 2).map(({ key }) => key),
  };
}

function isSorting(node: Node): boolean {
  return /sort|^orderBy$|^inStableOrder$/i.test(calleeNameOf(node) ?? '');
}

function isErrorList(path: AccessPath, at: number): boolean {
  const { names } = path[at]!;
  const key = path[at + 2]?.key ?? '';
  const isOnError = path.slice(0, at).some((step) => step.names.some((name) => AN_ERROR.test(name)));
  if (names.some((name) => LIST_OF_AN_ERROR.test(name)) && (isOnError || KEY_OF_A_CAUSE.test(key))) return true;
  const isTickets = !isOnError && KEY_OF_A_TICKET.test(key) && names.some((name) => /issues$/i.test(name));
  return !isTickets && names.some((name) => ERROR_LIST.test(name));
}

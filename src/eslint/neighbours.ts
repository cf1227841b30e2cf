// Finds what stands around an assertion. Those that are adjacent in a block see their values in the same state.
import type { SourceCode } from 'eslint';
import type { ExpressionStatement, Node } from 'estree';
import { type Assertion, assertionOf, asymmetricCallOf } from './assertion';
import { enclosingTest } from './origin';
import { awaited, calleeNameOf, nodesIn, parentOf } from './syntax';

/** The statement that consists of only this assertion. */
export function statementOf({ matcher }: Assertion): ExpressionStatement | undefined {
  let node: Node | undefined = matcher.call;
  while (node && awaited(node) === matcher.call) node = parentOf(node);
  return node?.type === 'ExpressionStatement' ? node : undefined;
}

export function assertionIn(statement: Node, source: SourceCode): Assertion | undefined {
  return statement.type === 'ExpressionStatement' ? assertionOf(awaited(statement.expression), source) : undefined;
}

/** The statements of the block that a statement is in, itself included. */
export function blockOf(statement: Node): readonly Node[] {
  const owner = parentOf(statement);
  const block = owner?.type === 'SwitchCase' ? owner.consequent : owner && 'body' in owner && owner.body;
  return Array.isArray(block) ? block : [statement];
}

/** An assertion's statement and the adjacent ones that only assert or declare variables. */
export function assertionRunOf(assertion: Assertion, source: SourceCode): readonly Node[] {
  const statement = statementOf(assertion);
  if (!statement) return [];
  const block = blockOf(statement);
  const isPassive = (other: Node | undefined): boolean =>
    other !== undefined && (assertionIn(other, source) !== undefined || onlyDeclares(other, source));
  let first = block.indexOf(statement);
  let last = first;
  while (isPassive(block[first - 1])) first--;
  while (isPassive(block[last + 1])) last++;
  return block.slice(first, last + 1);
}

function onlyDeclares(statement: Node, source: SourceCode): boolean {
  if (statement.type !== 'VariableDeclaration') return false;
  return nodesIn(statement, source).every(
    (node) => node.type !== 'AwaitExpression' && !/^(?:push|pop|shift|unshift|splice)$/.test(calleeNameOf(node) ?? ''),
  );
}

/** Whether its test says `expect.assertions(n)`, and so fails if an edit removes an assertion. */
export function isCounted({ head }: Assertion, source: SourceCode): boolean {
  const test = enclosingTest(head, source);
  return nodesIn(test, source).some((node) => asymmetricCallOf(node, source)?.name === 'assertions');
}

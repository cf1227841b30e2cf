// The assertions that stand together in a block, and so see their values in one state.
import type { SourceCode } from 'eslint';
import type { ExpressionStatement, Node } from 'estree';
import { type Assertion, assertionOf } from './assertion';
import { awaited, calleeNameOf, nodesIn, parentOf } from './syntax';

/** The statement that is nothing but this assertion. */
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

/** An assertion's statement and those around it, as far as they only assert or give names to values. */
export function stretchOf(assertion: Assertion, source: SourceCode): readonly Node[] {
  const statement = statementOf(assertion);
  if (!statement) return [];
  const block = blockOf(statement);
  const isPassive = (other: Node | undefined): boolean =>
    other !== undefined && (assertionIn(other, source) !== undefined || onlyNames(other, source));
  let first = block.indexOf(statement);
  let last = first;
  while (isPassive(block[first - 1])) first--;
  while (isPassive(block[last + 1])) last++;
  return block.slice(first, last + 1);
}

function onlyNames(statement: Node, source: SourceCode): boolean {
  if (statement.type !== 'VariableDeclaration') return false;
  return nodesIn(statement, source).every(
    (node) => node.type !== 'AwaitExpression' && !/^(?:push|pop|shift|unshift|splice)$/.test(calleeNameOf(node) ?? ''),
  );
}

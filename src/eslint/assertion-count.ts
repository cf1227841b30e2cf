// A test that says `expect.assertions(4)` fails if an edit leaves it with three.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { type Assertion, asymmetricCallOf } from './assertion';
import type { Edit } from './edits';
import { enclosingTest } from './origin';
import { bare, calleeNameOf, isFunction, nodesIn, parentOf, primitiveOf } from './syntax';

/**
 * The edits that keep `expect.assertions(n)` right when a test loses some of its assertions. `undefined` if the new
 * count cannot be worked out, in which case the assertions must stay.
 */
export function lowerCount(lost: readonly Assertion[], source: SourceCode): Edit[] | undefined {
  if (!lost[0]) return [];
  const test = enclosingTest(lost[0].matcher.call, source);
  const [count, another] = nodesIn(test, source).flatMap((node) => {
    const call = node.type === 'CallExpression' ? asymmetricCallOf(node, source) : undefined;
    return call?.name === 'assertions' ? call.args : [];
  });
  if (!count) return [];
  const value = primitiveOf(count)?.value;
  if (another || typeof value !== 'number' || value <= lost.length) return undefined;
  if (!lost.every(({ matcher }) => runsOnce(matcher.call, test))) return undefined;
  return [{ range: bare(count).range!, text: String(value - lost.length) }];
}

/** A `catch`, a `then` or an `if` with no `else` is assumed to run, since the count is there to make sure of that. */
function runsOnce(node: Node, test: Node): boolean {
  if (node === test) return true;
  const parent = parentOf(node)!;
  if (/^(?:For|While|DoWhile|Switch)/.test(node.type) || (node.type === 'IfStatement' && node.alternate)) return false;
  if (isFunction(node) && !/^(?:then|catch|finally)$/.test(calleeNameOf(parent) ?? '')) return false;
  return runsOnce(parent, test);
}

// Tells a list that the test itself put in order from one whose order came from the code under test.
import type { SourceCode } from 'eslint';
import type { Node } from 'estree';
import { accessPathOf, pathKeyOf } from './access-path';
import { listBehind } from './lists';
import { enclosingTest, originOf } from './origin';
import { type Source, sourcesOf } from './sources';
import { awaited, bare, calleeNameOf, methodCallOf, nodesIn, startOf } from './syntax';
import { variableOf } from './variables';

/** Their results come in the order of the test's own inputs. */
const PROMISE_LIST = /^globalThis Promise all(?:Settled)?$/;

export class OwnOrder {
  /** The lists that the file pushes to, by path and by variable. A variable that is assigned again has several paths. */
  private readonly filled = new Set<unknown>();
  /** Where each test first sorts each list in place. After that point, the test controls the order. */
  private readonly sortedAt = new Map<string, number>();

  constructor(private readonly source: SourceCode) {}

  /** Must be called with every call in the file, in order, before `has` is used. */
  note(call: Node): void {
    const method = methodCallOf(call);
    if (method?.name === 'push' || method?.name === 'unshift') {
      for (const holder of this.holdersOf(method.object)) this.filled.add(holder);
    }
    if (method?.name !== 'sort') return;
    const key = this.keyInTest(method.object);
    if (!this.sortedAt.has(key)) this.sortedAt.set(key, startOf(call));
  }

  /** Whether the test sorted a list, filled it, wrote it out, or took it from one of our functions that sort. */
  has(list: Source): boolean {
    const sources = sourcesOf(list, this.source, listBehind);
    const last = sources.filter(({ isLast }) => isLast);
    return sources.some((one) => this.isArranged(one)) || (last.length > 0 && last.every(isWrittenOut));
  }

  private isArranged({ node, keys }: Source): boolean {
    const value = awaited(node);
    const callee = value.type === 'CallExpression' ? originOf(value.callee, this.source) : undefined;
    const name = (callee?.[0] === 'orderless' ? callee[1] : calleeNameOf(value)) ?? '';
    if (keys.length > 0) return name === 'inStableOrder';
    if (/^(?:causesOf|inStableOrder)$/.test(name) || PROMISE_LIST.test(callee?.join(' ') ?? '')) return true;
    if (value.type === 'CallExpression' && nodesIn(value, this.source).some(isSorting)) return true;
    if (this.holdersOf(node).some((holder) => this.filled.has(holder))) return true;
    const isMockRecord = accessPathOf(node, this.source).at(-2)?.key === 'mock';
    return isMockRecord || (this.sortedAt.get(this.keyInTest(node)) ?? Number.POSITIVE_INFINITY) < startOf(node);
  }

  private holdersOf(list: Node): unknown[] {
    const node = bare(list);
    const variable = node.type === 'Identifier' && variableOf(node, this.source);
    return [pathKeyOf(accessPathOf(node, this.source)), ...(variable ? [variable] : [])];
  }

  private keyInTest(list: Node): string {
    return `${enclosingTest(list, this.source).range} ${pathKeyOf(accessPathOf(list, this.source))}`;
  }
}

/**
 * Whether it is `[]`, `[first, second]` or `[...earlier, latest]`. A list of only spreads keeps the order of other
 * lists.
 */
function isWrittenOut({ node, keys }: Source): boolean {
  const list = bare(node);
  if (keys.length > 0 || list.type !== 'ArrayExpression') return false;
  return list.elements.length === 0 || list.elements.some((item) => item?.type !== 'SpreadElement');
}

function isSorting(node: Node): boolean {
  return /sort|^orderBy$|^inStableOrder$/i.test(calleeNameOf(node) ?? '');
}

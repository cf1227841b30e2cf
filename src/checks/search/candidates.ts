// Narrows down the items that each expected item could be a part of. Under `partial`, pairing indexes the list once for
// each set of keys, and ignores the contents of Sets and Maps. This builds a single index of primitives: an item that
// lacks one of an expected item's primitives at the same path cannot match it.
import type { Compared } from '../../equality/compare';
import type { Runner } from '../../equality/runner';
import { addToGroup } from '../../groups';
import { isObject, type Properties } from '../../kinds';
import { everyIndex } from '../../pairing/pairing';
import { type Content, type Part, partsOf } from '../../values/content';
import { contentOf } from '../../values/content-of';
import { isMatcher } from '../../values/matcher';
import { readProperty } from '../../values/properties';
import { ANY_ORDER, type Scope } from '../../values/scope';
import { namesAmong } from './property-names';

/** Some of the expected items, and the only received ones that they could be parts of. Both are indexes. */
export interface Candidates {
  readonly expected: readonly number[];
  readonly actual: readonly number[];
}

/** A node of the index: one path that some expected item has. */
class PathNode {
  readonly properties = new Map<string, PathNode>();
  /** Its items and slots, whatever their position. */
  members: PathNode | undefined;
  /** The private state that an instance here exposes. */
  state: PathNode | undefined;
  /** For each primitive that is wanted here, the indexes of the items that have it. */
  readonly holders = new Map<unknown, number[]>();
  /** The long lists that items hold here. */
  readonly longLists = new Set<unknown>();
  /** Not every item was indexed at or below this path, so it cannot rule any out. */
  isIncomplete = false;

  constructor(private readonly outer?: PathNode) {}

  get isUsable(): boolean {
    return !this.isIncomplete && (this.outer?.isUsable ?? true);
  }

  property(key: string): PathNode {
    return this.properties.get(key) ?? this.properties.set(key, new PathNode(this)).get(key)!;
  }
}

type Leaf = readonly [node: PathNode, holders: number[]];

/** How many values inside an expected item are read. The limit also ends a cycle. */
const MAX_READ = 32;
const LONG_LIST = 16;

/** Groups the expected items by the rarest primitive in each. One that no item could fit is left out. */
export function candidatesFor({ actual, expected, scope }: Compared['lists'], runner: Runner): Candidates[] {
  const all = everyIndex(actual.length);
  // A tester may call any two values equal.
  if (runner.testers.length > 0) return [{ actual: all, expected: everyIndex(expected.length) }];
  const root = new PathNode();
  const leaves = Array.from(expected, (item) => leavesOf(item, scope, root));
  for (const at of all) index(actual[at], at, root);
  const groups = new Map<number[], number[]>();
  leaves.forEach((own, at) => {
    let fewest = all;
    for (const [node, holders] of own) if (holders.length < fewest.length && node.isUsable) fewest = holders;
    if (fewest.length > 0) addToGroup(groups, fewest, at);
  });
  return Array.from(groups, ([holders, indexes]) => ({ actual: holders, expected: indexes }));
}

/** The primitives in an expected item, nearest first. `index` fills in their holders. */
function leavesOf(item: unknown, rootScope: Scope, root: PathNode): Leaf[] {
  const leaves: Leaf[] = [];
  const queue: [Part, PathNode][] = [[{ value: item, scope: rootScope }, root]];
  for (const [{ value, scope }, node] of queue) {
    if (value === undefined || isMatcher(value)) continue;
    const content = isObject(value) ? contentOf(value, scope) : undefined;
    const leaf = content ? content.atom?.value : value;
    if (leaf !== undefined && !isObject(leaf)) {
      leaves.push([node, node.holders.get(leaf) ?? node.holders.set(leaf, []).get(leaf)!]);
    }
    // If a Map's key is a matcher, we cannot tell whether its value is ignored.
    if (!content || content.atom || content.slots?.some((slot) => isMatcher(slot.value))) continue;
    const { properties = {}, items, slots } = content;
    for (const key of Object.keys(properties)) {
      if (queue.length > MAX_READ) break;
      const inner = scope.property(key);
      if (!inner.ignored) queue.push([{ value: readProperty(properties, key), scope: inner }, node.property(key)]);
    }
    if (queue.length > MAX_READ) continue;
    if (items || slots) {
      node.members ??= new PathNode(node);
      const members = { ...content, items: items?.slice(0, MAX_READ) ?? [], properties: {} };
      for (const part of partsOf(members, scope)) queue.push([part, node.members]);
    }
    if (content.state === undefined) continue;
    node.state ??= new PathNode(node);
    queue.push([{ value: content.state(), scope }, node.state]);
  }
  return leaves;
}

function index(value: unknown, at: number, node: PathNode): void {
  if (node.isIncomplete) return;
  if (!isObject(value)) {
    addHolder(node, value, at);
    return;
  }
  const content = contentOf(value, ANY_ORDER);
  if (content.atom) addHolder(node, content.atom.value, at);
  // An object literal is compared with the object's own properties and getters, and another instance with its content.
  indexProperties(value, at, node);
  if (content.properties && content.properties !== value) indexProperties(content.properties, at, node);
  if (node.members) indexMembers(value, content, at, node.members);
  if (node.state === undefined) return;
  const state = content.state?.();
  // Private state is compared only with an instance that exposes some.
  if (state === undefined) node.state.isIncomplete = true;
  index(state, at, node.state);
}

function addHolder({ holders }: PathNode, value: unknown, at: number): void {
  const indexes = holders.get(value);
  if (indexes && indexes.at(-1) !== at) indexes.push(at);
}

function indexProperties(owner: Properties, at: number, { properties }: PathNode): void {
  for (const key of namesAmong(owner, properties)) index(readProperty(owner, key), at, properties.get(key)!);
}

function indexMembers(owner: Properties, { items = [], slots = [] }: Content, at: number, members: PathNode): void {
  // Rows that link back to their parent all hold its list of rows, which would be read once for each.
  if (items.length > LONG_LIST && members.longLists.size === members.longLists.add(owner).size)
    members.isIncomplete = true;
  if (members.isIncomplete) return;
  for (const item of items) index(item, at, members);
  for (const slot of slots) index(slot.value, at, members);
}

import { classNameOf, isList, isObject, type Properties } from '../../shared/kinds';
import { compareText, count, quote, shorten, visible } from '../../shared/text';
import { DEFAULT_RULES, type Rules } from '../equality/rules';
import { realClassNameOf } from '../equality/same-class';
import { type Content, inFull, itemScope, scopeShown, withHoles } from '../values/content';
import { contentOf } from '../values/content-of';
import { isMatcher, isRunnerMatcher, matcherName } from '../values/matcher';
import { ContentOrder } from '../values/order';
import { printPrimitive } from '../values/print-primitive';
import { keysOf, readProperty } from '../values/properties';
import { ANY_ORDER, type Scope } from '../values/scope';
import { MASK } from './credentials';
import { Omission } from './omission';
import { Secrets } from './secrets';

export const WIDTH = 140;
const NARROWEST = 40;
const MAX_LEVELS = 6;

/** Prints values on one line. It shows only what the rules compare, with keys sorted and every list as it is. */
export class Printer {
  readonly order: ContentOrder;
  /** The objects that are being printed, each with the position of its parts. */
  private readonly open: { readonly object: object; readonly omission: Omission }[] = [];
  private sortsLists = false;
  private readonly sorted = new Map<Scope, WeakMap<object, readonly unknown[]>>();
  /** Whether a property that is `undefined` differs from a missing one. */
  private readonly showsUndefined: boolean;

  constructor(
    private readonly rules: Rules = DEFAULT_RULES,
    readonly secrets: Secrets = new Secrets(),
  ) {
    this.showsUndefined = rules.strict || rules.partial;
    this.order = new ContentOrder(this.showsUndefined);
  }

  /** `outer` is needed for a value that was taken out of another, whose `toJSON()` may leave it out. */
  print(value: unknown, scope = this.rules.root, width = WIDTH, outer?: Omission): string {
    const omission = outer ?? this.open.at(-1)?.omission ?? Omission.NONE;
    if (scope.ignored) return '<ignored>';
    if (omission.hides(value)) return printPrimitive(MASK);
    const given = typeof value === 'string' ? shorten(this.secrets.mask(value), width) : value;
    if (!isObject(value) && !isMatcher(value)) return shorten(printPrimitive(given), width + 2);
    if (this.secrets.hidesBytes(value)) return MASK;
    const object = value as Properties;
    if (this.open.some((one) => one.object === object)) return '[Circular]';
    this.open.push({ object, omission: omission.inside(object) });
    try {
      this.secrets.learnFrom(object);
      return shorten(this.printObject(object, scope, width), width + 100);
    } catch {
      return '[unprintable]';
    } finally {
      this.open.pop();
    }
  }

  /** A text that is the same in every order of the value's lists. It is to choose and sort by, or to store. */
  sortedText(value: unknown, scope: Scope, omission?: Omission, width = WIDTH): string {
    this.sortsLists = true;
    const text = this.print(value, scope, width, omission);
    this.sortsLists = false;
    return text;
  }

  private printObject(value: Properties, scope: Scope, width: number): string {
    if (isMatcher(value)) return this.printMatcher(value, width);
    const given = contentOf(value, scope);
    if (given.printValue) return shorten(this.secrets.mask(given.printValue()), width);
    const content = inFull(given);
    const hasState = given.state?.() !== undefined && given.tag !== 'Error';
    const className = given.className ?? (hasState ? classNameOf(value) : undefined);
    const inside = scopeShown(given, scope);
    if (className !== undefined && !content.atom) {
      return `${visible(className)} ${this.printContent({ ...content, tag: 'Object', yields: undefined }, inside, width)}`;
    }
    const name = this.rules.strict && !content.isStandIn ? visible(realClassNameOf(value)) : content.tag;
    const text = this.printContent(content, inside, width);
    const isNamed = content.tag.endsWith(name) || text.startsWith(`${name}(`) || content.isSealed;
    return isNamed ? text : `${name} ${text}`;
  }

  private printContent(content: Content, scope: Scope, width: number): string {
    const { tag, atom, slots, items, properties = {} } = content;
    if (slots) {
      // A slot with no key uses none of the width, so only the depth can end a chain of them.
      const isTooDeep = slots[0]!.key === undefined && this.open.length > MAX_LEVELS;
      return content.printSlots!(slots.map((slot) => (isTooDeep ? '…' : this.print(slot.value, slot.scope, width))));
    }
    const label = content.yields ? 'Iterable ' : tag === 'Array' || tag === 'Object' ? '' : `${tag} `;
    if (!atom && !items) return label + this.printProperties(properties, scope, width);
    const text = atom ? this.secrets.mask(atom.print()) : label + this.printItems(content, scope, width);
    const body = atom && !isObject(atom.value) ? shorten(text, width) : text;
    const extras = this.printProperties(properties, scope, content.yields ? width : NARROWEST);
    return extras === '{}' ? body : `${body} ${extras}`;
  }

  private printProperties(properties: Properties, scope: Scope, width: number): string {
    const keys = keysOf(properties)
      .filter(
        (key) => !scope.property(key).ignored && (this.showsUndefined || readProperty(properties, key) !== undefined),
      )
      .sort(comparePrintedKeys);
    const pieces = this.fill(keys.length, width, (index, room) => {
      const key = keys[index]!;
      return `${printKey(key)}: ${this.print(readProperty(properties, key), scope.property(key), room)}`;
    });
    return keys.length === 0 ? '{}' : `{ ${withRest(pieces, keys.length)} }`;
  }

  private printItems(list: Content, scope: Scope, width: number): string {
    const { strict } = this.rules;
    const given = strict ? withHoles(list.items!) : list.items!;
    const isSorted = this.sortsLists && !list.ordered;
    const items = isSorted ? this.inOrder(given, itemScope(list, scope)) : given;
    const pieces = this.fill(items.length, width, (index, room) =>
      this.print(items[index], itemScope(list, scope, index), room),
    );
    if (isSorted && isObject(items[0])) pieces.sort(compareText);
    return `[${withRest(pieces, items.length)}]`;
  }

  private inOrder(items: readonly unknown[], scope: Scope): readonly unknown[] {
    const known = this.sorted.get(scope) ?? new WeakMap<object, readonly unknown[]>();
    if (!known.has(items)) this.sorted.set(scope, known.set(items, this.order.sort(items, scope)));
    return known.get(items)!;
  }

  /** Prints pieces until the width is used up. */
  private fill(total: number, width: number, piece: (index: number, room: number) => string): string[] {
    const pieces: string[] = [];
    for (let room = width; pieces.length < total && room > 0 && this.open.length <= MAX_LEVELS; ) {
      const text = piece(pieces.length, Math.max(room, NARROWEST));
      room -= text.length + 2;
      pieces.push(text);
    }
    return pieces;
  }

  private printMatcher(matcher: Properties, width: number): string {
    const name = visible(matcherName(matcher));
    const { sample, toAsymmetricMatcher } = matcher;
    if (isRunnerMatcher(matcher) && sample !== undefined) {
      // The sample is a class for `expect.any`, and the arguments for a matcher from `expect.extend`.
      // The order of its arrays may matter to the matcher.
      const samples = isList(sample) && !/^Array(?:Not)?Containing$/.test(name) ? sample : [sample];
      const shown = [...samples, ...('precision' in matcher ? [matcher.precision] : [])].map((one) =>
        typeof one === 'function' && name === 'Any' ? visible(one.name) : this.print(one, ANY_ORDER.inOrder(), width),
      );
      return `${name}(${shown.join(', ')})`;
    }
    return shorten(
      typeof toAsymmetricMatcher === 'function' ? visible(String(toAsymmetricMatcher.call(matcher))) : name,
      width,
    );
  }
}

const ID_LIKE = ['id', '_id', 'name', 'key', 'uid', 'uuid', 'field', 'sku', 'slug', 'email'];

/** Lower for keys that are more likely to say which item this is. `Infinity` for all the rest. */
export function idRank(key: PropertyKey | undefined): number {
  const rank = typeof key === 'string' ? ID_LIKE.indexOf(key.toLowerCase()) : -1;
  return rank === -1 ? Number.POSITIVE_INFINITY : rank;
}

/**
 * The order in which keys are printed: id-like keys, then the rest by name, then library internals such as mongoose's
 * `$__`.
 */
export function comparePrintedKeys(a: PropertyKey | undefined, b: PropertyKey | undefined): number {
  const [x, y] = [String(a), String(b)];
  return idRank(a) - idRank(b) || Number(x.startsWith('$')) - Number(y.startsWith('$')) || compareText(x, y);
}

function printKey(key: string | symbol): string {
  if (typeof key === 'symbol') return `[${visible(shorten(String(key), NARROWEST))}]`;
  return /^[\w$]{1,40}$/.test(key) ? key : quote(shorten(key, NARROWEST));
}

function withRest(pieces: readonly string[], total: number): string {
  if (pieces.length === total) return pieces.join(', ');
  return pieces.length === 0 ? '…' : `${pieces.join(', ')}, … ${count(total - pieces.length)} more`;
}

import { CanonicalOrder } from '../compare/canonical-order';
import { type Content, contentOf, itemScope, type ListContent, withHoles } from '../compare/content';
import { isMatcher, isRunnerMatcher, matcherName } from '../compare/matcher';
import { keysOf, read, Unreadable } from '../compare/properties';
import { DEFAULT_RULES, type Rules } from '../compare/rules';
import type { Scope } from '../compare/scope';
import { classNameOf, isError, isList, isObject, type Properties } from '../kinds';
import { compareText, count, quote, shorten, visible } from '../text';
import { holdsCredentials } from '../values/credentials';
import { statusOf } from '../values/http-status';
import { compareKeys } from './id-like';
import { printAtom, printBytes, printPrimitive } from './print-leaf';

export const WIDTH = 140;
const NARROWEST = 40;
const MAX_LEVELS = 6;

/**
 * Prints values on one line. It shows what the rules compare and no more, with lists and keys in an order of their own,
 * so equal values print alike.
 */
export class Printer {
  readonly order = new CanonicalOrder();
  private readonly open: object[] = [];
  private readonly sorted = new Map<Scope, WeakMap<object, readonly unknown[]>>();

  constructor(private readonly rules: Rules = DEFAULT_RULES) {}

  print(value: unknown, scope: Scope = this.rules.root, width: number = WIDTH): string {
    if (scope.ignored) return '<ignored>';
    if (!isObject(value) && !isMatcher(value)) {
      return shorten(printPrimitive(typeof value === 'string' ? shorten(value, width) : value), width + 2);
    }
    const object = value as Properties;
    if (this.open.includes(object)) return '[Circular]';
    this.open.push(object);
    try {
      return shorten(this.printObject(object, scope, width), width + 100);
    } catch {
      return '[unprintable]';
    } finally {
      this.open.pop();
    }
  }

  private printObject(value: Properties, scope: Scope, width: number): string {
    if (isMatcher(value)) return this.printMatcher(value, width);
    if (value instanceof Unreadable) {
      return `[getter threw${isError(value.error) ? ` ${this.print(value.error.message, DEFAULT_RULES.root, NARROWEST)}` : ''}]`;
    }
    if (holdsCredentials(value))
      return `[HTTP ${isError(value) ? 'error' : 'message'} ${statusOf(value) ?? 'with no status'}]`;
    const content = contentOf(value, scope);
    const className = this.rules.strict ? visible(classNameOf(value)) : content.tag;
    const prefix = className === content.tag || content.kind === 'entry' ? '' : `${className} `;
    const body = this.printContent(content, scope, width);
    const extras = content.kind === 'record' ? '{}' : this.printProperties(content.properties ?? {}, scope, NARROWEST);
    return prefix + body + (extras === '{}' ? '' : ` ${extras}`);
  }

  private printContent(content: Content, scope: Scope, width: number): string {
    switch (content.kind) {
      case 'record':
        return (content.tag === 'Error' ? 'Error ' : '') + this.printProperties(content.properties, scope, width);
      case 'list':
        return (content.tag === 'Array' ? '' : `${content.tag} `) + this.printItems(content, scope, width);
      case 'entry': {
        const { entry } = content;
        return `${this.print(entry.key, scope.item(), width)} => ${this.print(entry.value, entry.valueScope(scope), width)}`;
      }
      case 'atom':
        return shorten(printAtom(content), width);
      case 'bytes':
        return printBytes(content);
      case 'json':
        return this.open.length > MAX_LEVELS ? 'toJSON(…)' : `toJSON(${this.print(content.value, scope, width)})`;
      case 'identity':
        return `[${visible(content.tag)}]`;
    }
  }

  private printProperties(properties: Properties, scope: Scope, width: number): string {
    const keys = keysOf(properties)
      .filter((key) => !scope.property(key).ignored && (this.rules.strict || read(properties, key) !== undefined))
      .sort(compareKeys);
    const pieces = this.fill(keys.length, width, (index, room) => {
      const key = keys[index]!;
      return `${printKey(key)}: ${this.print(read(properties, key), scope.property(key), room)}`;
    });
    return keys.length === 0 ? '{}' : `{ ${withRest(pieces, keys.length)} }`;
  }

  private printItems(list: ListContent, scope: Scope, width: number): string {
    const { strict } = this.rules;
    const given = strict ? withHoles(list.items) : list.items;
    const items = list.ordered ? given : this.inOrder(given, itemScope(list, scope));
    const pieces = this.fill(items.length, width, (index, room) =>
      this.print(items[index], itemScope(list, scope, index), room),
    );
    if (!list.ordered && isObject(items[0])) pieces.sort(compareText);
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
      const samples = isList(sample) && !/^Array(?:Not)?Containing$/.test(name) ? sample : [sample];
      const shown = [...samples, ...('precision' in matcher ? [matcher.precision] : [])].map((one) =>
        typeof one === 'function' && name === 'Any' ? visible(one.name) : this.print(one, DEFAULT_RULES.root, width),
      );
      return `${name}(${shown.join(', ')})`;
    }
    return shorten(
      typeof toAsymmetricMatcher === 'function' ? visible(String(toAsymmetricMatcher.call(matcher))) : name,
      width,
    );
  }
}

function printKey(key: string | symbol): string {
  if (typeof key === 'symbol') return `[${visible(shorten(String(key), NARROWEST))}]`;
  return /^[\w$]{1,40}$/.test(key) ? key : quote(shorten(key, NARROWEST));
}

function withRest(pieces: readonly string[], total: number): string {
  if (pieces.length === total) return pieces.join(', ');
  return pieces.length === 0 ? '…' : `${pieces.join(', ')}, … ${count(total - pieces.length)} more`;
}

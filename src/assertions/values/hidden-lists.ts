// Finds the lists of numbers that make up an instance's text, such as the four in the IP address `10.0.0.1`. The user
// may not know that such a list exists, so it keeps its order.
import { isList, isPlain, type Properties } from '../../shared/kinds';
import { tryOut } from '../try-out';
import { membersOf } from './class-members';
import { publicCopyOf } from './private-state';
import { readProperty } from './properties';

type Numbers = readonly (number | bigint)[];

/** The lists of numbers among the `fields` of an instance whose class has a custom `toString`. */
export function numberListsIn(
  instance: Properties,
  fields: () => readonly unknown[],
): Map<string, Numbers> | undefined {
  if (!membersOf(instance).conversions.has('toString')) return undefined;
  const lists = new Map<string, Numbers>();
  for (const record of fields()) {
    for (const name of record === instance || isPlain(record) ? Object.keys(record as Properties) : []) {
      const list = readProperty(record, name);
      if (isList(list) && list.length > 1 && list.every(isNumber)) lists.set(name, list);
    }
  }
  return lists.size > 0 ? lists : undefined;
}

export interface ListOwner {
  readonly instance: Properties;
  readonly lists: ReadonlyMap<string, Numbers>;
}

/** The lists to compare in order between two instances, because their order may be why the two texts differ. */
export function listsThatDiffer(a: ListOwner, b: ListOwner): string[] {
  const [first, second] = [textOf(a.instance), textOf(b.instance)];
  if (first === undefined || second === undefined || first === second) return [];
  const names = [...a.lists.keys()].filter((name) => b.lists.has(name));
  return names.filter((name) => [a, b].some((owner) => changesText(owner, name) !== false));
}

/** The lists whose order affects the text of one instance. */
export function listsInText(owner: ListOwner): string[] {
  const text = textOf(owner.instance);
  if (text === undefined) return [];
  return [...owner.lists].flatMap(([name, list]) =>
    (changesText(owner, name) ?? holdsInOrder(text, list)) ? name : [],
  );
}

/**
 * Whether reordering a list changes the text. `undefined` if `toString` needs private state, so a copy cannot test it.
 */
function changesText({ instance, lists }: ListOwner, name: string): boolean | undefined {
  const text = textOf(instance);
  const textWith = (list: Numbers): string | undefined => textOf(publicCopyOf(instance, { [name]: [...list] }));
  const list = lists.get(name)!;
  if (textWith(list) !== text) return undefined;
  const ascending = list.toSorted((x, y) => (x < y ? -1 : Number(x > y)));
  return textWith(ascending) !== text || textWith(ascending.toReversed()) !== text;
}

function holdsInOrder(text: string, list: Numbers): boolean {
  return [10, 16].some((radix) => {
    let from = 0;
    return list.every((number) => {
      from = text.toLowerCase().indexOf(number.toString(radix), from) + 1;
      return from > 0;
    });
  });
}

/** The result of `toString()`. `undefined` if it contains `[`, since the user can then see the lists as lists. */
function textOf(instance: Properties): string | undefined {
  const text: unknown = tryOut(() => instance.toString());
  return typeof text === 'string' && !text.includes('[') ? text : undefined;
}

function isNumber(item: unknown): item is number | bigint {
  return typeof item === 'number' || typeof item === 'bigint';
}

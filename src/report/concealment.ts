// A runner prints an instance by its `toJSON()`, or else by its keys. We also print getters and the fields that
// `toJSON()` leaves out. Such an extra value counts as a credential if it is under a name such as `passwordHash`.
import { bytesOf, isList, isObject, type Properties, tagOf } from '../kinds';
import { tryOut } from '../try-out';
import { isEnumerable, keysOf, readProperty } from '../values/properties';

const SECRET_NAME = /password|secret(?!ar)|token|hash(?!tag)|(?<!ba)salt|api[-_ ]?key/i;
export const MAX_OBJECTS = 200_000;

export function isSecretName(name: unknown): name is string {
  return typeof name === 'string' && SECRET_NAME.test(name);
}

/** What decides whether text is concealed at one position in a value. */
export class Concealment {
  static readonly NONE = new Concealment([]);

  private constructor(
    /** What a runner prints of each of the enclosing instances. */
    private readonly owners: readonly RunnerOutput[],
    private readonly secretName?: string,
    /** How many more levels down `secretName` applies. */
    private readonly levelsLeft = 0,
  ) {}

  /**
   * The state for an object's fields. In `password: new Password(text)` the name applies to those fields, but no deeper.
   */
  inFieldsOf(owner: Properties): Concealment {
    return hasJson(owner)
      ? new Concealment([...this.owners, new RunnerOutput(owner)], this.secretName, Math.min(this.levelsLeft, 1))
      : this;
  }

  /** The state for the results of an instance's getters. */
  inGettersOf(owner: Properties): Concealment {
    return new Concealment([...this.owners, new RunnerOutput(owner)], this.secretName, Math.min(this.levelsLeft, 1));
  }

  /**
   * The state under a key. Outside any instance a name applies only to its own value: a list of `tokens` may be a
   * parser's.
   */
  under(name: unknown): Concealment {
    const { owners, secretName, levelsLeft } = this;
    if (isSecretName(name)) return new Concealment(owners, name, owners.length > 0 ? Number.POSITIVE_INFINITY : 1);
    if (secretName === undefined || levelsLeft === Number.POSITIVE_INFINITY) return this;
    // A key such as dayjs's `$L` is a library's internal.
    if (levelsLeft > 0 && owners.length > 0 && !String(name).startsWith('$'))
      return new Concealment(owners, secretName, levelsLeft - 1);
    return owners.length > 0 ? new Concealment(owners) : Concealment.NONE;
  }

  hides(value: unknown): boolean {
    const { owners, secretName } = this;
    if (secretName === undefined || !(typeof value === 'string' ? value !== '' : bytesOf(value))) return false;
    return owners.some((owner) => !owner.has(value, secretName));
  }
}

/** The text and bytes that a runner prints of a value. They are collected only when a secret's name is found. */
class RunnerOutput {
  private values: Map<unknown, boolean> | undefined;

  constructor(private readonly root: Properties) {}

  /** A password counts as printed only under a secret's name, and not because it happens to equal the user's name. */
  has(value: unknown, name: string): boolean {
    this.values ??= this.collect();
    return /password/i.test(name) ? this.values.get(value) === true : this.values.has(value);
  }

  /** Each value, and whether it is under a secret's name. */
  private collect(): Map<unknown, boolean> {
    const values = new Map<unknown, boolean>();
    const queue: [value: unknown, isNamed: boolean][] = [[this.root, false]];
    let objects = 0;
    for (const [value, isNamed] of queue) {
      const isNew = !values.has(value);
      values.set(value, isNamed || values.get(value) === true);
      if (!isNew || !isObject(value) || bytesOf(value) || ++objects > MAX_OBJECTS) continue;
      for (const [name, part] of printedPartsOf(value)) queue.push([part, isNamed || isSecretName(name)]);
    }
    return values;
  }
}

/** MobX's Maps and Sets also have a `toJSON`, but theirs leaves nothing out. */
export function hasJson(value: Properties): boolean {
  return typeof readProperty(value, 'toJSON') === 'function' && !readProperty(value, `isMobXObservable${tagOf(value)}`);
}

export function jsonOf(value: Properties): unknown {
  return tryOut(() => (value as { toJSON?(): unknown }).toJSON?.());
}

/** The values directly inside an object as a runner prints it, each after its name. */
export function printedPartsOf(value: Properties): (readonly unknown[])[] {
  const shown = hasJson(value) ? jsonOf(value) : value;
  // `{ ...this }` may copy `toJSON` too, and a runner does not call it again.
  if (!isObject(shown) || (shown !== value && !isEnumerable(shown, 'toJSON'))) return [[undefined, shown]];
  if (tagOf(shown) === 'Map') return Array.from(shown as unknown as Iterable<unknown[]>);
  if (isList(shown) || tagOf(shown) === 'Set')
    return Array.from(shown as unknown as Iterable<unknown>, (item) => [undefined, item]);
  return keysOf(shown).map((key) => [key, readProperty(shown, key)]);
}

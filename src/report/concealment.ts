// A runner prints an instance by its `toJSON()` or else by its keys. We show more: the fields that `toJSON()` leaves out,
// and getters. Under a name such as `passwordHash`, what only we would show is a credential.
import { bytesOf, isList, isObject, type Properties, tagOf } from '../kinds';
import { tryOut } from '../try-out';
import { keysOf, read } from '../values/properties';

const SECRET_NAME = /password|secret(?!ar)|token|hash(?!tag)|(?<!ba)salt|api[-_ ]?key/i;
const MAX_OBJECTS = 200_000;

export function isSecretName(name: unknown): name is string {
  return typeof name === 'string' && SECRET_NAME.test(name);
}

/** A place in a value, as far as it decides whether text there is concealed. */
export class Concealment {
  static readonly NONE = new Concealment([]);

  private constructor(
    /** What a runner shows of each of the instances around this place. */
    private readonly owners: readonly Shown[],
    private readonly secretName?: string,
    /** For how many more levels that name holds. */
    private readonly reach = 0,
  ) {}

  /** The place of an object's fields. In `password: new Password(…)` the name holds for those, but no further. */
  inFieldsOf(owner: Properties): Concealment {
    return hasJson(owner)
      ? new Concealment([...this.owners, new Shown(owner)], this.secretName, Math.min(this.reach, 1))
      : this;
  }

  /** The place of what an instance's getters give. */
  inGettersOf(owner: Properties): Concealment {
    return new Concealment([...this.owners, new Shown(owner)], this.secretName, Math.min(this.reach, 1));
  }

  /** Outside any instance a name holds only for its own value: a list of `tokens` may be a parser's. */
  under(name: unknown): Concealment {
    const { owners, secretName, reach } = this;
    if (isSecretName(name)) return new Concealment(owners, name, owners.length > 0 ? Number.POSITIVE_INFINITY : 1);
    if (secretName === undefined || reach === Number.POSITIVE_INFINITY) return this;
    // A key such as dayjs's `$L` is a library's bookkeeping.
    if (reach > 0 && owners.length > 0 && !String(name).startsWith('$'))
      return new Concealment(owners, secretName, reach - 1);
    return owners.length > 0 ? new Concealment(owners) : Concealment.NONE;
  }

  hides(value: unknown): boolean {
    const { owners, secretName } = this;
    if (secretName === undefined || !(typeof value === 'string' ? value !== '' : bytesOf(value))) return false;
    return owners.some((owner) => !owner.has(value, secretName));
  }
}

/** The text and bytes that a runner prints of a value. They are gathered only if a secret's name is met. */
class Shown {
  private values: Map<unknown, boolean> | undefined;

  constructor(private readonly root: Properties) {}

  /** A password that happens to be the same as the user's name is not shown by that name. */
  has(value: unknown, name: string): boolean {
    this.values ??= this.gather();
    return /password/i.test(name) ? this.values.get(value) === true : this.values.has(value);
  }

  /** Each value, and whether it stands under a secret's name. */
  private gather(): Map<unknown, boolean> {
    const values = new Map<unknown, boolean>();
    const queue: [value: unknown, isNamed: boolean][] = [[this.root, false]];
    let objects = 0;
    for (const [value, isNamed] of queue) {
      const isNew = !values.has(value);
      values.set(value, isNamed || values.get(value) === true);
      if (!isNew || !isObject(value) || bytesOf(value) || ++objects > MAX_OBJECTS) continue;
      const json = hasJson(value) ? tryOut(() => (value.toJSON as () => unknown)()) : value;
      const parts = json === value ? partsOf(value) : [[undefined, json]];
      for (const [name, part] of parts) queue.push([part, isNamed || isSecretName(name)]);
    }
    return values;
  }
}

/** MobX's maps and sets have one too, which leaves nothing out. */
function hasJson(value: Properties): boolean {
  return typeof read(value, 'toJSON') === 'function' && tagOf(value) !== 'Map' && tagOf(value) !== 'Set';
}

function partsOf(value: Properties): (readonly unknown[])[] {
  if (tagOf(value) === 'Map') return Array.from(value as unknown as Iterable<unknown[]>);
  if (isList(value) || tagOf(value) === 'Set')
    return Array.from(value as unknown as Iterable<unknown>, (item) => [undefined, item]);
  return keysOf(value).map((key) => [key, read(value, key)]);
}

// We print getters and the fields that `toJSON()` leaves out, which a runner does not. Under a name such as
// `passwordHash`, such a value is a credential, and a message masks it wherever it occurs.
import { bytesOf, type Properties } from '../../shared/kinds';
import { lazy } from '../../shared/lazy';
import { isSecretName } from './credentials';
import { hasJson, SHOWN, shownIn } from './runner-output';

/** What decides whether text is concealed at one position in a value. */
export class Concealment {
  static readonly NONE = new Concealment([]);

  private constructor(
    /** What a runner prints of each of the enclosing instances. It is collected only once a secret's name is found. */
    private readonly owners: readonly (() => Map<unknown, number>)[],
    private readonly secretName?: string,
    /** How many more levels down `secretName` applies. */
    private readonly levelsLeft = 0,
  ) {}

  /**
   * The state for an object's fields. In `password: new Password(text)` the name applies to those fields, but no deeper.
   */
  inFieldsOf(owner: Properties): Concealment {
    return hasJson(owner) ? this.inGettersOf(owner) : this;
  }

  /** The state for the results of an instance's getters. */
  inGettersOf(owner: Properties): Concealment {
    return new Concealment([...this.owners, lazy(() => shownIn(owner))], this.secretName, Math.min(this.levelsLeft, 1));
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
    // A password is not shown merely because it happens to equal the user's name.
    const least = /password/i.test(secretName) ? SHOWN.asSecret : SHOWN.asValue;
    return owners.some((shown) => (shown().get(value) ?? SHOWN.indirectly) < least);
  }
}

// A model's `toJSON()` says what may be logged. Text or bytes that are nowhere in the record that it gives are masked,
// but only where that model holds them: a hidden `state: 'open'` says nothing about another object's 'open'.
import { bytesOf, isObject, type Properties, tagOf } from '../../shared/kinds';
import { lazy } from '../../shared/lazy';
import { sampleOrSelf } from '../values/matcher';
import { isSecretName } from './credentials';
import type { Side } from './page';
import { hasJson, jsonOf, SHOWN, shownIn, textsOf } from './runner-output';

/** Entities that link to each other can enclose a value without end. The outermost of them decide. */
const MAX_RECORDS = 100;

/** Whether `toJSON()` gives a record that lacks this value. */
type Lacks = (value: unknown) => boolean;

/** What the enclosing objects leave out, at one position in a value. */
export class Omission {
  static readonly NONE = new Omission([]);

  private constructor(private readonly records: readonly Lacks[]) {}

  /** The position of an object's parts. A record that holds the object itself shows all of them. */
  inside(owner: unknown): Omission {
    const { records } = this;
    if (!isObject(owner)) return this;
    if (hasJson(owner)) return records.length < MAX_RECORDS ? new Omission([...records, recordOf(owner)]) : this;
    const left = records.filter((lacks) => lacks(owner));
    return left.length === records.length ? this : new Omission(left);
  }

  hides(value: unknown): boolean {
    return this.records.some((lacks) => lacks(value) && textsOf(value).some(lacks));
  }
}

/** The same for the two sides of a comparison. */
export type Position = Readonly<Record<Side, Omission>>;

export const OUTSIDE: Position = { received: Omission.NONE, expected: Omission.NONE };

export function positionInside(outer: Position, actual: unknown, expected: unknown): Position {
  return { received: outer.received.inside(actual), expected: outer.expected.inside(sampleOrSelf(expected)) };
}

/** It calls `toJSON()` only once it is asked. */
function recordOf(owner: Properties): Lacks {
  const shown = lazy(() => {
    // An Immutable.js Map leaves nothing out, though its record has the keys as text.
    const isRecord = tagOf(jsonOf(owner)) === 'Object' && !owner['@@__IMMUTABLE_KEYED__@@'];
    return { parts: isRecord ? shownIn(owner) : undefined };
  });
  return (value) => shown().parts?.has(value) === false;
}

/**
 * We print getters and the fields that `toJSON()` leaves out, which a runner does not. Under a name such as
 * `passwordHash`, such a value is a credential, and a message masks it wherever it occurs.
 */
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

// Snapshots are committed, so the copy must not reveal a credential that the runner would have left hidden.
import { isError, isHeaders, isList, isObject, isPlain, type Properties, tagOf } from '../../shared/kinds';
import { MASK } from '../report/credentials';
import { Concealment, Omission } from '../report/omission';
import { SHOWN, shownIn } from '../report/runner-output';
import { Secrets } from '../report/secrets';
import { isEnumerable } from '../values/properties';

/**
 * What to mask at one position in a value. Positions with the same masks share one object, so that copies can be
 * reused.
 */
export class Masks {
  static readonly NONE = new Masks(Concealment.NONE, Omission.NONE, undefined);

  private constructor(
    private readonly concealment: Concealment,
    private readonly omission: Omission,
    /** Set only inside an error, a Headers or a query. In any other object, the runner would print the headers anyway. */
    private readonly secrets: Secrets | undefined,
  ) {}

  under(name: unknown): Masks {
    return this.with(this.concealment.under(name), this.omission, this.secrets);
  }

  inside(owner: Properties): Masks {
    if (this === Masks.NONE && (isList(owner) || isPlain(owner)) && !('toJSON' in owner)) return this;
    const isUnprinted = isError(owner) || isHeaders(owner) || tagOf(owner) === 'URLSearchParams';
    const secrets = this.secrets ?? (isUnprinted ? new Secrets(true) : undefined);
    secrets?.learnFrom(owner);
    // The copy holds only what an own `toJSON` makes of the fields, so they must reach it unmasked.
    const keepsJson = isEnumerable(owner, 'toJSON') && !isList(owner);
    const omission = keepsJson ? this.omission : this.omission.inside(owner);
    return this.with(this.concealment.inFieldsOf(owner), omission, secrets);
  }

  /** The value itself, or the text that takes its place. */
  apply(value: unknown): unknown {
    if (this.concealment.hides(value) || this.omission.hides(value)) return MASK;
    return this.secrets && typeof value === 'string' ? this.secrets.mask(value) : value;
  }

  /**
   * Whether masking a field would leave unchecked what `toJSON()` makes of it, such as a name in capitals. The runner's
   * own snapshot checks that.
   */
  wouldLose(field: unknown, rewritten: unknown): boolean {
    if (field === rewritten || rewritten === undefined) return false;
    const held = shownIn(field);
    const valuesIn = (shown: Map<unknown, number>): unknown[] =>
      [...shown.keys()].filter((part) => shown.get(part) !== SHOWN.indirectly);
    const isMasked = (part: unknown): boolean => this.omission.hides(part) && !this.concealment.hides(part);
    return (
      valuesIn(held).some(isMasked) && valuesIn(shownIn(rewritten)).some((part) => !isObject(part) && !held.has(part))
    );
  }

  private with(concealment: Concealment, omission: Omission, secrets: Secrets | undefined): Masks {
    const isSame = concealment === this.concealment && omission === this.omission && secrets === this.secrets;
    return isSame ? this : new Masks(concealment, omission, secrets);
  }
}

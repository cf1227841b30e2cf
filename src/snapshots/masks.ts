// Snapshots are committed, so the copy must not reveal a credential that the runner would have left hidden.
import { isError, isHeaders, isList, isPlain, type Properties } from '../kinds';
import { Concealment } from '../report/concealment';
import { MASK } from '../report/credentials';
import { Secrets } from '../report/secrets';

/**
 * What to mask at one position in a value. Positions with the same masks share one object, so that copies can be
 * reused.
 */
export class Masks {
  static readonly NONE = new Masks(Concealment.NONE, undefined);

  private constructor(
    private readonly concealment: Concealment,
    /** Set only inside an error or a Headers. In any other object, the runner would print the headers anyway. */
    private readonly secrets: Secrets | undefined,
  ) {}

  under(name: unknown): Masks {
    return this.with(this.concealment.under(name), this.secrets);
  }

  inside(owner: Properties): Masks {
    if (!this.secrets && (isList(owner) || isPlain(owner)) && !('toJSON' in owner)) return this;
    const secrets = this.secrets ?? (isError(owner) || isHeaders(owner) ? new Secrets(true) : undefined);
    secrets?.learnFrom(owner);
    return this.with(this.concealment.inFieldsOf(owner), secrets);
  }

  /** The value itself, or the text that takes its place. */
  apply(value: unknown): unknown {
    if (this.concealment.hides(value)) return MASK;
    return this.secrets && typeof value === 'string' ? this.secrets.mask(value) : value;
  }

  private with(concealment: Concealment, secrets: Secrets | undefined): Masks {
    return concealment === this.concealment && secrets === this.secrets ? this : new Masks(concealment, secrets);
  }
}

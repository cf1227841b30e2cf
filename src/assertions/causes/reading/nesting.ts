import { UsageError } from '../../../shared/errors';
import { count } from '../../../shared/text';
import { checkDepth, MAX_REPEATED_ERRORS } from '../../limits';

/** Guards a walk through nested errors against cycles and limits. An error that occurs in two places is read in both. */
export class Nesting {
  private readonly open = new Set<unknown>();
  private readonly seen = new Set<unknown>();
  private repeats = 0;

  isInside(error: unknown): boolean {
    return this.open.has(error);
  }

  within<T>(error: object, read: () => T): T {
    checkDepth(this.open.add(error).size);
    if (this.seen.has(error) && ++this.repeats > MAX_REPEATED_ERRORS) {
      throw new UsageError(
        `The error repeats nested errors past the limit of ${count(MAX_REPEATED_ERRORS)} times. Pass one of them.`,
      );
    }
    this.seen.add(error);
    const result = read();
    this.open.delete(error);
    return result;
  }
}

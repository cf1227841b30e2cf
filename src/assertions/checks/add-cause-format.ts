import { blameCaller, UsageError } from '../../shared/errors';
import { describeKind } from '../../shared/kinds';
import { formatsAdded } from '../causes/reading/formats/added';
import type { Unchecked } from './forms/define';

/** It gets values of every kind. They are untyped so that the line that a refusal shows compiles as it is. */
type ReadFormat = (value: Unchecked) => object | string | undefined;

/**
 * Teaches every check and matcher a format. `read` is asked first, wherever the built-in readers look. It gives a list
 * of `{ field, code, message, value }` or anything else that the cause checks read, `[]` for a success, or `undefined`
 * for a value that it does not know. Returns a function that removes the format.
 *
 * @example
 * addCauseFormat((e) => (e.code === 'INVALID' ? { errors: e.details } : undefined));
 */
export function addCauseFormat(read: ReadFormat): () => void {
  if (typeof read !== 'function') {
    const message = `addCauseFormat takes a function that reads a value's causes. Received ${describeKind(read)}.`;
    throw blameCaller(new UsageError(message), addCauseFormat);
  }
  const format = { read };
  formatsAdded().add(format);
  return () => void formatsAdded().delete(format);
}

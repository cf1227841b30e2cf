import { formatsAdded, type ReadFormat } from '../causes/formats/added';
import { blameCaller, UsageError } from '../errors';
import { describeKind } from '../kinds';

/**
 * Teaches every check and matcher a format. `read` is asked first, wherever the built-in readers look. It gives a list
 * of `{ field, code, message, value }`, `[]` for a success, or `undefined` for a value that it does not know.
 * Returns a function that removes the format.
 *
 * @example
 * addCauseFormat((value) => (value instanceof Rejected ? value.fields.map((field) => ({ field, code: 'invalid' })) : undefined));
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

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
 * Without a format, these rules refine the manual's on lists and maps:
 * - A list that repeats another counts once, unless their values differ or they belong to siblings, such as `billing`
 *   and `shipping`. Beside a list of errors, `messages` with no field are notices, and are not counted.
 * - At a status other than 400, 409 or 422, a bare map under `details`, `data` and the like is data. So, at any status,
 *   is a map that names only fields already named, and a list of names such as `allowed` or `ids`.
 * - In a body, text under `code`, `timestamp` or `requestId` is no field. Beside bare fields, text under `url`, `type`,
 *   `path` or `status` may be one, so an exact check is refused. Where listed and bare fields mix, only lists are
 *   found.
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

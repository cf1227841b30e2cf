import { UsageError } from '../errors';
import { describeKind } from '../kinds';

/** Checks the optional name by which a failing test's note lists something. */
export function readName(name: unknown, example: string): string | undefined {
  if (name === undefined || typeof name === 'string') return name || undefined;
  throw new UsageError(`The name must be a string, as in ${example}. Received ${describeKind(name)}.`);
}

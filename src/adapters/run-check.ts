import type { Check, Verdict } from '../checks/check';
import type { Runner } from '../compare/comparison';
import { blameCaller, claimWrongKind, UsageError } from '../errors';

export interface Call {
  /** The function or matcher that the user called, and its name. */
  readonly entry: (...args: never[]) => unknown;
  readonly name: string;
  readonly runner: Runner;
  /** The received value, then the rest. */
  readonly args: readonly unknown[];
  /** Whether a received value of the wrong kind is just "no match". */
  readonly isAsymmetric?: boolean;
}

export function runCheck(check: Check, { entry, name, runner, args, isAsymmetric }: Call): Verdict {
  try {
    checkArgumentCount(check, name, args.length - 1);
    return check.run(runner, args[0], ...args.slice(1));
  } catch (error) {
    if (!(error instanceof UsageError) || blamed.has(error)) throw error;
    if (claimWrongKind(error) && isAsymmetric) return { pass: false, explain: (page) => page.line(error.message) };
    blamed.add(error);
    throw blameCaller(error, entry);
  }
}

/** A misuse inside a predicate already points at its own line. */
const blamed = new WeakSet<UsageError>();

/** The parameters that a call used, for the first line of a message. */
export function usedParameters({ parameters }: Check, args: readonly unknown[]): string[] {
  return parameters.filter((name, index) => name !== 'options' || args[index + 1] !== undefined);
}

/** A forgotten or surplus argument would otherwise be a check that quietly tests less than it seems to. */
function checkArgumentCount({ parameters }: Check, name: string, given: number): void {
  const least = parameters.filter((parameter) => parameter !== 'options').length;
  if (given >= least && given <= parameters.length) return;
  const wanted = parameters.map((parameter) => (parameter === 'options' ? 'options?' : parameter)).join(', ');
  throw new UsageError(
    `After the received value, ${name} takes (${wanted}). It was given too ${given < least ? 'few' : 'many'} arguments.`,
  );
}

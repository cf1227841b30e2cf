// The answer when the causes alone say no, but a part that could be causes or data would make it a yes.
import { type UsageError, unanswerable } from '../../../shared/errors';
import { compareText, shorten, visible } from '../../../shared/text';
import { appendStep } from '../../paths/print-path';
import type { Unclear } from '../cause';
import type { FoundCause, UnclearSuccess } from '../failure';
import { type CauseQuestion, isYes, pairingFor } from './pair';
import { textPools } from './pools';

type Part = Unclear<FoundCause>;

/** Few failures have more parts than this that are each the whole answer. */
const MAX_SINGLE_TRIES = 16;

/**
 * The question with unclear parts counted as causes, if that makes the answer a yes that can stand: each expectation
 * gives a message, or the part is likely to be causes. Throws if the yes would be a guess.
 */
export function withUnclearParts(question: CauseQuestion): CauseQuestion | undefined {
  let guessed: readonly Part[] | undefined;
  for (const parts of choicesOfParts(question)) {
    const widened = counting(question, parts);
    if (!isYes(widened, pairingFor(widened))) continue;
    if (givesMessages(question) || parts.every(({ isLikely }) => isLikely)) return widened;
    guessed ??= parts;
  }
  if (guessed) throw refuseUnclear('The answer depends on', guessed);
  return undefined;
}

export const givesMessages = ({ wanted }: CauseQuestion): boolean => wanted.every(({ given }) => 'message' in given);

/** An exact check beside text that may be one more field. It is a yes if it expects that text too, and else refused. */
export function withPossibleFields(question: CauseQuestion): CauseQuestion {
  const parts = question.found.unclear.filter(({ blocksExact }) => blocksExact);
  const widened = counting(question, parts);
  if (givesMessages(question) && isYes(widened, pairingFor(widened))) return widened;
  throw unanswerable(
    `An exact check depends on ${nameOf(parts)}, which could be one more field or could be data. ` +
      'Use containsCauses or toContainCauses, or pass only the fields, as { errors: map }.',
  );
}

export function refuseUnclearSuccess(part: UnclearSuccess): UsageError {
  return unanswerable(
    `Cannot tell whether this failed: ${nameOf([part])} could be errors or could be data.\n` +
      'If it is errors, pass that value itself: validate(input) and not () => validate(input), or the body and not its response.\n' +
      'If it is data, check the status or use .not.toThrow(), or say so in a set-up file, with a key of your own:\n' +
      '  addCauseFormat((e) => (e.imported !== undefined ? [] : undefined));',
  );
}

const nameOf = (parts: readonly { readonly name: string }[]): string =>
  visible(shorten(parts.map(({ name }) => name).sort()[0]!, 200));

export function refuseUnclear(start: string, parts: readonly Unclear<unknown>[]): UsageError {
  const { key } = parts.toSorted((a, b) => compareText(a.name, b.name))[0]!;
  const map = key === undefined ? 'e' : visible(shorten(appendStep('e', key), 80));
  return unanswerable(
    `${start} ${nameOf(parts)}, which could be messages by field or could be data.\n` +
      "Pass just the messages, as { errors: map }. Or put one of these in a set-up file, with your own failure's code.\n" +
      'If that part is all of its causes:\n' +
      `  addCauseFormat((e) => (e.code === 'MY_CODE' ? { errors: ${map} } : undefined));\n` +
      'If the failure itself is the only cause:\n' +
      "  addCauseFormat((e) => (e.code === 'MY_CODE' ? [{ field: undefined, code: e.code, message: e.message }] : undefined));",
  );
}

/** The sets of parts that are worth counting. A part with nothing that any expectation asks for is in none. */
function choicesOfParts({ found, wanted, matcher, isExact }: CauseQuestion): Part[][] {
  const owners = found.unclear.flatMap((part) => part.causes.map(() => part));
  if (owners.length === 0) return [];
  const possible = found.unclear.flatMap(({ causes }) => causes);
  const pools = new Set(textPools(possible, wanted, matcher));
  const touched = [...new Set([...pools].flatMap((pool) => pool.map((right) => owners[right]!)))];
  touched.sort((a, b) => compareText(a.name, b.name) || a.causes.length - b.causes.length);

  const missing = wanted.length - found.causes.length;
  const fillsTheGap = ({ causes, replaces }: Part): boolean =>
    causes.length === missing + Number(replaces !== undefined);
  const choices = [
    touched.filter(({ isLikely }) => isLikely),
    touched.filter(({ readAs }) => readAs !== 'a map of its own'),
    touched.filter(({ readAs }) => readAs !== 'one map'),
    ...(isExact ? touched.filter(fillsTheGap).slice(0, MAX_SINGLE_TRIES) : []).map((part) => [part]),
  ];
  return choices.filter((parts) => parts.length > 0);
}

function counting(question: CauseQuestion, parts: readonly Part[]): CauseQuestion {
  const { found } = question;
  const replaced = new Set(parts.map(({ replaces }) => replaces));
  const isReplaced = ({ list, raw }: FoundCause): boolean => Boolean(list.isSummary) && replaced.has(raw);
  const causes = [...found.causes.filter((cause) => !isReplaced(cause)), ...parts.flatMap((part) => part.causes)];
  return {
    ...question,
    found: { ...found, causes, uncounted: [...found.uncounted, ...found.causes.filter(isReplaced)] },
  };
}

// The answer when the causes alone say no, but a part that could be causes or data would make it a yes.

import { unanswerable } from '../../../shared/errors';
import { compareText } from '../../../shared/text';
import type { Unclear } from '../cause';
import type { FoundCause } from '../failure';
import { nameOf, refuseUnclear } from './advice';
import { type CauseQuestion, pairCauses } from './pair';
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
    if (!pairCauses(widened).isYes) continue;
    if (givesMessages(question) || parts.every(({ isLikely }) => isLikely)) return widened;
    guessed ??= parts;
  }
  if (guessed) throw refuseUnclear(guessed);
  return undefined;
}

export const givesMessages = ({ wanted }: CauseQuestion): boolean => wanted.every(({ given }) => 'message' in given);

/** An exact check beside text that may be one more field. It is a yes if it expects that text too, and else refused. */
export function withPossibleFields(question: CauseQuestion): CauseQuestion {
  const parts = question.found.unclear.filter(({ blocksExact }) => blocksExact);
  const widened = counting(question, parts);
  if (givesMessages(question) && pairCauses(widened).isYes) return widened;
  throw unanswerable(
    `An exact check depends on ${nameOf(parts)}, which could be one more field or could be data. ` +
      'Use containsCauses or toContainCauses, or pass only the fields, as { errors: map }.',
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
  const uncounted = [...found.uncounted, ...found.causes.filter(isReplaced)];
  return { ...question, found: { ...found, causes, uncounted } };
}

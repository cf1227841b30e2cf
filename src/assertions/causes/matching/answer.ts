// A cause that was found is there, whatever else the failure holds. A "no" is a pass under `.not`, so it is given only
// if all was understood.

import { UsageError, unanswerable, wrongKind } from '../../../shared/errors';
import { unpaired } from '../../pairing/pairing';
import { Signatures } from '../../values/signatures';
import { FACETS, type Facet, hasCauses } from '../cause';
import type { Failure, UnclearSuccess } from '../failure';
import { rejectUnprovenFields } from './absent-field';
import { byText, refuseUnclear, refuseUnclearSuccess, writeInstead } from './advice';
import { ASPECTS, type ExpectedCause } from './expectation';
import { CauseMatcher, droppedMembers } from './match';
import { type CausePairing, type CauseQuestion, candidatesOf, pairCauses } from './pair';
import { givesMessages, withPossibleFields, withUnclearParts } from './unclear';

/** The verdict, and the question as it was answered, which may count an unclear part. */
type Answered = { readonly pass: boolean; readonly question: CauseQuestion };

/** Throws if the verdict cannot be known. */
export function answer(question: CauseQuestion, received: unknown): Answered {
  const { found, wanted, isExact } = question;
  if (found.unclearSuccess) return answerUnclearSuccess(question, found.unclearSuccess, received);
  if (isExact) rejectUnread(found, received);
  if (isExact && found.unclear.some(({ blocksExact }) => blocksExact))
    return { pass: true, question: withPossibleFields(question) };
  const asked = FACETS.filter((facet) => wanted.some(({ given }) => facet in given));
  const pairing = pairCauses(question);
  if (pairing.isYes) {
    // A matcher may accept the `undefined` of a format that has no fields at all.
    const isAnywhere = (facet: Facet): boolean =>
      pairing.causes.some((cause) => cause[facet] !== undefined || question.matcher.membersOf(cause, facet).length > 0);
    const nowhere = asked.filter((facet) => !isAnywhere(facet));
    if (!found.unread) rejectLacking(found, nowhere);
    return { pass: true, question };
  }
  const widened = withUnclearParts(question);
  if (widened) return { pass: true, question: widened };

  const missing = unpaired(pairing.rightOf).map((left) => wanted[left]!);
  rejectUnread(found, received);
  rejectDroppedMembers(question, missing);
  rejectUnprovenFields(question, missing);
  rejectLacking(found, asked);
  if (asked.includes('field')) rejectHiddenFields(found);
  rethrowPredicateErrors(question, pairing);
  return { pass: false, question };
}

/** As data it has no causes. So a no stands if it is one for errors too, and a yes if it rests on their messages. */
function answerUnclearSuccess(question: CauseQuestion, part: UnclearSuccess, received: unknown): Answered {
  if (question.wanted.length === 0 || part.ifFailed.unread) throw refuseUnclearSuccess(part);
  const answered = answer({ ...question, found: part.ifFailed }, received);
  if (answered.pass && !givesMessages(question)) throw refuseUnclearSuccess(part);
  return answered;
}

/** Throws unless the causes that were found are all that there are. */
export function rejectIncomplete(found: Failure, received: unknown): void {
  rejectUnread(found, received);
  if (found.unclearSuccess) throw refuseUnclearSuccess(found.unclearSuccess);
  if (found.unclear.length > 0 && found.causes.every(({ path }) => path === undefined))
    throw refuseUnclear(found.unclear);
}

/** A number is plainly no error. An object that cannot be read may well be one, with the very cause that is ruled out. */
function rejectUnread({ unread }: Failure, received: unknown): void {
  if (unread) throw Object(received) === received ? unanswerable(unread) : wrongKind(unread);
}

/** Throws if the answer would be yes with a member that a reader dropped, such as an entry's `title`. */
function rejectDroppedMembers(question: CauseQuestion, missing: readonly ExpectedCause[]): void {
  const causes = candidatesOf(question);
  const asked = ASPECTS.filter((aspect) => missing.some(({ given }) => aspect in given));
  if (!causes.some((cause) => asked.some((aspect) => droppedMembers(cause, aspect).length > 0))) return;
  const matcher = new CauseMatcher(question.matcher.runner, droppedMembers);
  if (!pairCauses({ ...question, matcher }).isYes) return;
  throw unanswerable(
    'No cause has that, but an entry has it under another key. Name that key, as in { raw: { title } }.',
  );
}

/** Throws if the format has no fields or no codes, and the test asks for one. */
function rejectLacking({ lists, unclear, causes }: Failure, asked: readonly Facet[]): void {
  const counted = lists.filter(hasCauses);
  // If the unclear part is causes, it has fields.
  const hasMap = unclear.some(({ unknownShape }) => unknownShape === undefined);
  for (const facet of asked.filter((one) => one !== 'field' || !hasMap)) {
    if (counted.length === 0 || !counted.every(({ lacks }) => lacks?.includes(facet))) continue;
    const format = counted.map((list) => list.format).sort()[0];
    throw new UsageError(
      `These causes (${format}) have no ${facet}, so none could fit. ${writeInstead(causes.map(byText))}`,
    );
  }
}

/** Throws if an entry may have named its field in a way that was not understood. */
function rejectHiddenFields({ lists, causes }: Failure): void {
  const [format] = lists.flatMap((list) => (list.hidesFields ? list.format : [])).sort();
  if (format === undefined) return;
  const why = `Some of these causes (${format}) do not name their field in a known way, so no field can be called absent`;
  throw new UsageError(`${why}. ${writeInstead(causes.map(byText))}`);
}

/** A predicate that threw counted as "no match". If that is the answer, its error is more use. */
function rethrowPredicateErrors({ wanted, matcher }: CauseQuestion, { causes, pools }: CausePairing): void {
  const signatures = new Signatures();
  for (const left of new Map(wanted.map(({ given }, at) => [signatures.of(given), at])).values()) {
    for (const aspect of ASPECTS) {
      const tried = (): unknown[] => pools[left]!.map((right) => causes[right]![aspect]);
      matcher.testerFor(aspect).rethrowPredicateError(tried, wanted[left]!.given[aspect]);
    }
  }
}

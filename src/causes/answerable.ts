// Questions that the causes read cannot answer. Each would be a "no" for the wrong reason, and so a pass under `.not`.
import { UsageError } from '../errors';
import { shorten, visible } from '../text';
import { type Facet, hasCauses, toCause } from './cause';
import { type CauseQuestion, causesFit } from './pair';
import type { ErrorCauses } from './read';

const MAP_THEM = 'map them to a list of { field, code, message }';

/** Asking lists for what they never hold. */
export function rejectLacking({ lists }: ErrorCauses, asked: readonly Facet[]): void {
  const counted = lists.filter(hasCauses);
  for (const facet of asked) {
    if (counted.length === 0 || !counted.every(({ lacks }) => lacks?.includes(facet))) continue;
    const format = counted.map((list) => list.format).sort()[0];
    throw new UsageError(
      `These causes (${format}) have no ${facet}, so none could fit. Look for a { message }, or ${MAP_THEM}.`,
    );
  }
}

/** Calling a field absent, where an entry may have named it in a way that was not understood. */
export function rejectHiddenFields({ lists }: ErrorCauses, asked: readonly Facet[]): void {
  const [format] = lists.flatMap((list) => (list.hidesFields ? list.format : [])).sort();
  if (format === undefined || !asked.includes('field')) return;
  throw new UsageError(
    `Some of these causes (${format}) do not name their field in a known way, so no field can be called absent. ` +
      `Look for a { code } or { message }, ${MAP_THEM}, or teach their format with addCauseFormat.`,
  );
}

/** Saying no, where the answer is yes if what was taken for data is more causes. */
export function rejectPossibleCauses(question: CauseQuestion): void {
  const { found } = question;
  const possible = found.lists.flatMap((list) => list.possible ?? []).map(toCause);
  if (possible.length === 0 || !causesFit({ ...question, found: { ...found, causes: [...found.causes, ...possible] } }))
    return;
  const places = found.lists.flatMap((list) => (list.possible ? list.at : [])).sort();
  throw new UsageError(
    `The answer depends on ${visible(shorten(places.join(', '), 200))}: text beside the errors, ` +
      'which could be messages by field or could be data. If it is messages, check those fields by themselves, ' +
      'as { errors: map }. If it is data, pass only the errors.',
  );
}

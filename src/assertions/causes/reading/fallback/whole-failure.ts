// A failure as one cause: for when it holds no list, and so that its code and message can be found when it does.

import { isError, isList, type Properties } from '../../../../shared/kinds';
import { parsePath } from '../../../paths/parse-path';
import type { Segment } from '../../../paths/segment';
import { statusOf } from '../../../values/http-status';
import { type CauseList, FACETS, hasCauses, uncounted } from '../../cause';
import { codesUnderDetail, recordAt } from '../entries';
import { CODE_KEYS, isFormErrorKey, MESSAGE_KEYS } from '../key-names';
import type { Place, Reader } from '../reader';
import { isText, saysItFailed } from '../shapes';

/** The status that tells what kind of failure this is. A 2xx status does not. */
export function failureStatus(source: Properties, { status, outerStatus }: Place): number | undefined {
  return [status, statusOf(source), outerStatus].find((one) => one !== undefined && one >= 300);
}

const firstText = (source: Properties, keys: readonly string[]): string | undefined =>
  keys.map((key) => source[key]).find(isText);

/** A problem need not repeat its status. Its `type` is a URI. */
const isProblem = ({ type, title }: Properties): boolean =>
  isText(title) && isText(type) && /^(?:[a-z]+:|\/)/.test(type);

/** A `path` that is text names a file or a URL, and is no field. */
function ownField(source: Properties): Segment[] | undefined {
  const { field } = recordAt(source, 'details');
  return parsePath(isList(source.path) ? source.path : source.field) ?? (isText(field) ? parsePath(field) : undefined);
}

/** An Error as one cause. */
export function errorSummary(error: Properties, code = error.code ?? recordAt(error, 'extensions').code): CauseList {
  const causes = [{ path: ownField(error), code, message: error.message, raw: error }];
  return { format: 'Error', at: '', causes, isSummary: true };
}

export const bodySummary: Reader = (body, place) => {
  const summary = !isList(body) && hasFailed(body, place) ? messageSummary(body, place) : undefined;
  return summary && { ...summary, isHandMade: true };
};

/** A failed body as one cause, if it has a message, a code or a field. */
export function messageSummary(body: Properties, place: Place): CauseList | undefined {
  // A map under a key such as `details` needs a message to be a failure. Its `title` or `code` may be a field.
  const isWhole = place.role !== 'map' && (place.role !== undefined || place.holds !== 'anything');
  const keys = isWhole || isProblem(body) || saysItFailed(body) ? MESSAGE_KEYS : ['message', 'detail', 'error', 'msg'];
  const message = firstText(body, keys) ?? (body.status === 'fail' ? recordAt(body, 'data').message : undefined);
  const path = ownField(body);
  const named = isText(message) ? firstText(body, ['code', 'status', 'type']) : firstText(body, CODE_KEYS);
  // Negative codes are JSON-RPC's. Any other number is more often a status.
  const code = named ?? (typeof body.code === 'number' && body.code < 0 ? body.code : undefined);
  if (!isText(message) && !(isWhole && (path || code !== undefined))) return undefined;

  const canHaveField = path !== undefined || Object.keys(body).some(isFormErrorKey);
  const lacks = FACETS.filter((facet) => (facet === 'field' ? !canHaveField : code === undefined));
  const causes = [{ path, code, message, raw: body }];
  return { format: 'message only', at: '', causes, lacks, isSummary: true };
}

function hasFailed(body: Properties, { status, holds, role, isInFailure }: Place): boolean {
  if (status !== undefined || holds === 'failure' || isInFailure || saysItFailed(body) || isProblem(body)) return true;
  if (role === 'error' && isText(body.field)) return true;
  // What the user passed is an outcome, so a weaker sign will do there than in data that is being searched.
  const hasErrorText = MESSAGE_KEYS.some((key) => /error/i.test(key) && isText(body[key]) && body[key] !== '');
  return holds === 'outcome' && (hasErrorText || body.status === 'error');
}

/** The failure itself is counted only if it holds nothing more exact. A code alone is less exact than a message. */
export function withSummary(summary: CauseList, lists: readonly CauseList[]): CauseList[] {
  const isOnlyCode = ({ isSummary, causes: [whole] }: CauseList): boolean =>
    Boolean(isSummary) && whole?.message === undefined && whole?.path === undefined;
  const inner = isOnlyCode(summary) ? lists : lists.map((list) => (isOnlyCode(list) ? uncounted(list) : list));
  const all = [inner.some(hasCauses) ? uncounted(summary) : summary, ...inner];
  const counted = all.filter(hasCauses);
  if (counted.length > 1 || !counted[0]?.isSummary) return all;
  const replaces = counted[0].causes[0]!.raw;
  return all.map((list) => (list.unclear ? { ...list, unclear: { replaces, ...list.unclear } } : list));
}

/** The object around a list, if it has a code, a message or a field of its own. `covered` keys only repeat the list. */
export function envelopeOf(source: Properties, at: string, covered: readonly string[]): CauseList[] {
  const keys = MESSAGE_KEYS.filter((key) => !covered.includes(key));
  const message = firstText(source, keys);
  const code = firstText(source, CODE_KEYS) ?? (typeof source.code === 'number' ? source.code : undefined);
  const path = ownField(source);
  if (!message && code === undefined && !path && codesUnderDetail(source).length === 0) return [];
  const format = isError(source) ? 'Error' : 'envelope';
  return [{ format, at, causes: [{ path, code, message, raw: source, isUncounted: true }], isEnvelope: true }];
}

// tRPC's client errors and HTTP bodies. `data.path` there is the procedure, not a field.
import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { recordAt } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import { decode } from '../json';
import type { Lead, Reader } from '../reader';
import { hasOnly, isRecordList, isText } from '../shapes';

const isShape = (error: Properties): boolean =>
  isText(error.message) &&
  isText(recordAt(error, 'data').code) &&
  typeof recordAt(error, 'data').httpStatus === 'number';

/** A transformer such as superjson puts the error under `json`. */
function errorIn(answer: Properties): Lead | undefined {
  const error = recordAt(answer, 'error');
  const [at, value] = isRecord(error.json) ? ['.error.json', error.json] : ['.error', error];
  return isShape(value) ? { at, value, holds: 'failure' } : undefined;
}

const isResult = (answer: Properties): boolean =>
  hasOnly(answer, 'result', 'id') && hasOnly(recordAt(answer, 'result'), 'data', 'type');

/** One call's answer, or a batch. A batch that partly failed has the status 207. */
export const trpcBody: Reader = (body) => {
  const answers = isList(body) ? body : [body];
  if (!isRecordList(answers) || !answers.every((answer) => isResult(answer) || errorIn(answer))) return undefined;
  const errors = answers.flatMap((answer) => errorIn(answer) ?? []);
  return { follow: errors.map((lead) => ({ ...lead, at: (isList(body) ? '[*]' : '') + lead.at })) };
};

export const trpcError: Reader = (error) => {
  // JSON loses a client error's message, and keeps the copy in `shape`.
  if (!isShape(error))
    return isShape(recordAt(error, 'shape'))
      ? { follow: [{ at: '.shape', value: error.shape, holds: 'failure' }], covers: 'all' }
      : undefined;
  const { code } = recordAt(error, 'data');
  // The message has zod's issues with whole paths. `data.zodError` has the same again, and is searched only without them.
  const value = decode(error.message);
  // Other validators leave only the message of their first issue.
  const summary = {
    ...errorSummary(error, code),
    format: 'tRPC',
    lacks: code === 'BAD_REQUEST' ? ['field' as const] : [],
  };
  // `meta` has the answers to the other calls of a batch.
  return {
    summary,
    follow: isList(value) ? [{ at: '.message', value, holds: 'anything' }] : [],
    covers: ['meta', 'shape'],
  };
};

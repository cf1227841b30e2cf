// JSON-RPC 2.0, MCP's tools, oRPC and tRPC.

import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import type { CauseList } from '../../cause';
import { recordAt, recordsIn } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import { decode } from '../json';
import { failureAt, type Lead, NOTHING_FAILED, type Reader, thrownAt } from '../reader';
import { hasNoKeysBut, hasOnly, isRecordList, isText } from '../shapes';

const TOOL_KEYS = ['content', 'structuredContent', 'isError', '_meta'];

const isAnswer = (one: Properties): boolean => one.jsonrpc === '2.0' && ('result' in one || isRecord(one.error));
const isToolResult = (result: Properties): boolean =>
  isList(result.content) && recordsIn(result.content).every(({ type }) => isText(type));
/** An MCP tool reports its failure inside a JSON-RPC success. */
const isToolError = (result: Properties): boolean => result.isError === true && isToolResult(result);

function answersIn(source: Properties): readonly Properties[] {
  const answers = isList(source) ? source : [source];
  return isRecordList(answers) && answers.every(isAnswer) ? answers : [];
}

const hasFailed = (answer: Properties): boolean => isRecord(answer.error) || isToolError(recordAt(answer, 'result'));

export const isJsonRpcFailure = (source: Properties): boolean =>
  isToolError(source) || answersIn(source).some(hasFailed);

/** One answer or a batch, or the result of a tool. */
export const jsonRpc: Reader = (source) => {
  if (isList(source)) {
    const follow = answersIn(source).map((value): Lead => ({ at: '[*]', value, holds: 'outcome' }));
    return follow.length > 0 ? { follow } : undefined;
  }
  if (isToolError(source)) {
    const texts = recordsIn(source.content).map(({ text }) => text);
    const causes = [{ message: texts.filter(isText).join('\n'), raw: source }];
    return { format: 'MCP', at: '', causes, lacks: ['field', 'code'], isSummary: true, covers: ['content'] };
  }
  if (isToolResult(source) && hasNoKeysBut(source, TOOL_KEYS)) return NOTHING_FAILED;
  if (!isAnswer(source)) return undefined;
  if (!hasFailed(source)) return NOTHING_FAILED;
  const key = isRecord(source.error) ? 'error' : 'result';
  return failureAt(`.${key}`, source[key], 'all');
};

/** oRPC's safe() gives `[error, data, isDefined, isSuccess]`. JSON loses the properties of the same names. */
const isSafeResult = (source: Properties): boolean =>
  isList(source) &&
  source.length === 4 &&
  typeof source[2] === 'boolean' &&
  (source[3] === true ? source[0] === null : source[3] === false && source[1] == null);

export const isOrpcFailure = (source: Properties): boolean => isSafeResult(source) && source.isSuccess === false;

export const orpc: Reader = (source) => {
  if (isSafeResult(source)) return source[3] ? 'success' : { follow: [thrownAt('.error', source[0])] };
  const { defined, code } = recordAt(source, 'json');
  if (typeof defined !== 'boolean' || !isText(code)) return undefined;
  return failureAt('.json', source.json, 'all');
};

/** tRPC's error. `data.path` there is the procedure, not a field. */
const isTrpcShape = (error: Properties): boolean =>
  isText(error.message) &&
  isText(recordAt(error, 'data').code) &&
  typeof recordAt(error, 'data').httpStatus === 'number';

/** A transformer such as superjson puts the error under `json`. */
function errorIn(answer: Properties): Lead | undefined {
  const error = recordAt(answer, 'error');
  const [at, value] = isRecord(error.json) ? ['.error.json', error.json] : ['.error', error];
  return isTrpcShape(value) ? { at, value, holds: 'failure' } : undefined;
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
  if (!isTrpcShape(error))
    return isTrpcShape(recordAt(error, 'shape')) ? failureAt('.shape', error.shape, 'all') : undefined;
  const { code } = recordAt(error, 'data');
  // The message has zod's issues with whole paths. `data.zodError` has the same again, and is searched only without them.
  const value = decode(error.message);
  // Other validators leave only the message of their first issue.
  const summary: CauseList = {
    ...errorSummary(error, code),
    format: 'tRPC',
    lacks: code === 'BAD_REQUEST' ? ['field'] : [],
  };
  const follow: Lead[] = isList(value) ? [{ at: '.message', value, holds: 'anything' }] : [];
  // `meta` has the answers to the other calls of a batch.
  return { summary, follow, covers: ['meta', 'shape'] };
};

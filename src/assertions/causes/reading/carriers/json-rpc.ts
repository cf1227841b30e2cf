// JSON-RPC 2.0, and the results of MCP's tools, which report a failure inside a JSON-RPC success.
import { isList, isRecord, type Properties } from '../../../../shared/kinds';
import { recordAt, recordsIn } from '../entries';
import type { Lead, Reader } from '../reader';
import { isRecordList, isText } from '../shapes';

const isAnswer = (one: Properties): boolean => one.jsonrpc === '2.0' && ('result' in one || isRecord(one.error));
const isToolResult = (result: Properties): boolean =>
  isList(result.content) && recordsIn(result.content).every(({ type }) => isText(type));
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
    const message = recordsIn(source.content)
      .map(({ text }) => text)
      .filter(isText)
      .join('\n');
    const causes = [{ message, raw: source }];
    return { format: 'MCP', at: '', causes, lacks: ['field', 'code'], isSummary: true, covers: ['content'] };
  }
  if (isToolResult(source) && Object.keys(source).every((key) => TOOL_KEYS.includes(key)))
    return { follow: [], covers: 'all' };
  if (!isAnswer(source)) return undefined;
  if (!hasFailed(source)) return { follow: [], covers: 'all' };
  const key = isRecord(source.error) ? 'error' : 'result';
  return { follow: [{ at: `.${key}`, value: source[key], holds: 'failure' }], covers: 'all' };
};

const TOOL_KEYS = ['content', 'structuredContent', 'isError', '_meta'];

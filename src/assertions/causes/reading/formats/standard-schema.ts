import { isError, isIterable, isList, type Properties } from '../../../../shared/kinds';
import { drain } from '../../../drain';
import { parsePath } from '../../../paths/parse-path';
import { fieldOf } from '../entries';
import type { Reader } from '../reader';
import { refuseSchema } from '../refusal';
import { hasNoKeysBut, hasOnly, isRecordList, isText } from '../shapes';
import { listFormat } from './list';

const issueList = listFormat({
  name: 'Standard Schema',
  under: ['issues'],
  claims: (issues, source) =>
    issues.every(
      (issue) =>
        isText(issue.message) && !isError(issue) && !('field' in issue) && (isList(issue.path) || !fieldOf(issue)),
    ) &&
    (!isList(source) || issues.some((issue) => isList(issue.path))),
  read: (issues) =>
    issues.map((raw) => {
      const code = raw.code ?? raw.reason ?? raw.type;
      return { path: raw.path == null ? [] : parsePath(raw.path), code, message: raw.message, value: raw.value, raw };
    }),
  codesAreOptional: true,
  isOpen: true,
});

export const standardSchema: Reader = (source) => (hasOnly(source, 'value', 'typed') ? 'success' : issueList(source));

export const schemaItself: Reader<unknown> = (schema, { at }) => {
  if (typeof schema === 'function' && at === 'error' && '~standard' in schema) throw refuseSchema();
  return undefined;
};

/** Whether it has `issues` and no other keys than Standard Schema's. Data with `issues` has other keys too. */
export function isStandardFailure(result: Properties): boolean {
  const isAlone = isIterable(result) || hasNoKeysBut(result, ['issues', 'value', 'typed']);
  const issues = isAlone && isIterable(result.issues) ? drain(result.issues) : [];
  return isRecordList(issues) && issues.every(({ message }) => isText(message));
}

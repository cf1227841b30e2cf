// zod, valibot and arktype, and the Standard Schema that they and others also speak.
import { isError, isIterable, isList, type Properties } from '../../../../shared/kinds';
import { drain } from '../../../drain';
import { parsePath } from '../../../paths/parse-path';
import { fieldOf, fullPath, pathOf, recordAt, recordsIn } from '../entries';
import { decode } from '../json';
import { failureAt, type Reader } from '../reader';
import { hasNoKeysBut, isRecordList, isText } from '../shapes';
import { atKeys, listFormat } from './list';

const ZOD_CODE =
  /^(?:invalid_(?:type|union|key|element|format|arguments|return_type)|too_(?:big|small)|unrecognized_keys)$/;

const isZodError = ({ name }: Properties): boolean => name === 'ZodError' || name === '$ZodError';

/** Others use these codes too. Only zod has the rejected value as `input`. */
const hasZodsInput = (issue: Properties): boolean =>
  /^(?:invalid_value|not_multiple_of|custom)$/.test(issue.code as string) && 'input' in issue && !('value' in issue);

/** What zod 3 found wrong with the arguments of a function, or with what it returned. */
const callIssues = (issue: Properties): Properties[] =>
  ['argumentsError', 'returnTypeError'].flatMap((key) => recordsIn(recordAt(issue, key).issues));

const zodIssues = listFormat({
  name: 'zod',
  under: ['issues', 'errors', 'details'],
  every: (issue) => isList(issue.path) && isText(issue.code),
  some: (issue, source) => isZodError(source) || ZOD_CODE.test(issue.code as string) || hasZodsInput(issue),
  read(issue, parent) {
    const { code, message, input: value } = issue;
    const cause = { path: fullPath(issue, parent), code, message, value, isUncounted: callIssues(issue).length > 0 };
    if (code !== 'unrecognized_keys') return cause;
    const input = recordAt(issue, 'input');
    return atKeys(cause, issue.keys).map((one) => ({ ...one, value: input[one.path?.at(-1) ?? ''] }));
  },
  inner: (issue) => [
    ...(isList(issue.errors) ? issue.errors.flatMap(recordsIn) : []),
    ...recordsIn(issue.issues),
    ...callIssues(issue),
    ...recordsIn(issue.unionErrors).flatMap((error) => recordsIn(error.issues)),
  ],
  counts: (issue) => callIssues(issue).length > 0,
  // The branches of zod 3 have absolute paths, and those of zod 4 relative ones.
  base: (issue, parent) => (issue.unionErrors ? [] : fullPath(issue, parent)),
  typeIsNoCode: true,
});

const zod: Reader = (source) => {
  const list = zodIssues(source);
  if (!isZodError(source) || !isText(source.message)) return list;
  // The message is only the issues again, as JSON.
  if (list) return { ...list, covers: ['message'] };
  // After a JSON round trip, the issues of zod 4 are left only as JSON text in the message.
  const parsed = zodIssues({ name: source.name, issues: decode(source.message) });
  return parsed && { ...parsed, at: '.message' };
};

const VALIBOT_KINDS: readonly unknown[] = ['schema', 'validation', 'transformation'];

const valibot = listFormat({
  name: 'valibot',
  under: ['issues', 'errors', 'details'],
  every: (issue) => VALIBOT_KINDS.includes(issue.kind) && isText(issue.type) && 'received' in issue,
  read: (one, parent) => ({ path: fullPath(one, parent), code: one.type, message: one.message, value: one.input }),
  inner: (issue) => recordsIn(issue.issues),
  base: fullPath,
});

/** arktype 2 gathers the faults of one path under an `intersection`. */
const holdsFaults = (error: Properties): boolean => error.code === 'intersection' && recordsIn(error.errors).length > 0;

const arkErrors = listFormat({
  name: 'arktype',
  under: ['issues', 'errors', 'details'],
  every: (error) => isList(error.path) && isText(error.code),
  some: (error) => 'propString' in error || 'problem' in error || 'expected' in error,
  read(error) {
    const { code, message } = error;
    const path = pathOf(error.path);
    // For a missing key, and in arktype 2 for an unknown one, `data` is the parent object.
    const hasParent = code === 'required' || (code === 'predicate' && error.expected === 'removed');
    const value = hasParent ? recordAt(error, 'data')[path?.at(-1) ?? ''] : error.data;
    return { path, code, message, value, isUncounted: holdsFaults(error) };
  },
  inner: (error) => recordsIn(error.errors),
  counts: holdsFaults,
});

const arktype: Reader = (source) =>
  isError(source) && source.arkErrors !== undefined ? failureAt('.arkErrors', source.arkErrors) : arkErrors(source);

export const SCHEMAS: readonly Reader[] = [zod, valibot, arktype];

export const standardSchema = listFormat({
  name: 'Standard Schema',
  under: ['issues'],
  every: (issue) =>
    isText(issue.message) && !isError(issue) && !('field' in issue) && (isList(issue.path) || !fieldOf(issue)),
  some: (issue, source) => !isList(source) || isList(issue.path),
  read({ path, code, reason, type, message, value }) {
    return { path: path == null ? [] : parsePath(path), code: code ?? reason ?? type, message, value };
  },
  codesAreOptional: true,
  isOpen: true,
});

/** Whether it has `issues` and no other keys than Standard Schema's. Data with `issues` has other keys too. */
export function isStandardFailure(result: Properties): boolean {
  const isAlone = isIterable(result) || hasNoKeysBut(result, ['issues', 'value', 'typed']);
  const issues = isAlone && isIterable(result.issues) ? drain(result.issues) : [];
  return isRecordList(issues) && issues.every(({ message }) => isText(message));
}

import { isList, type Properties } from '../../../../shared/kinds';
import { atKeys, fullPath, recordAt, recordsIn } from '../entries';
import { flatten } from '../flatten';
import { decode } from '../json';
import type { Reader } from '../reader';
import { isText } from '../shapes';
import { listFormat } from './list';

const ERROR_NAME = /^\$?ZodError$/;
const OWN_CODE =
  /^(?:invalid_(?:type|union|key|element|format|arguments|return_type)|too_(?:big|small)|unrecognized_keys)$/;

const issueList = listFormat({
  name: 'zod',
  under: ['issues', 'errors', 'details'],
  claims: (issues, source) =>
    issues.every((issue) => isList(issue.path) && isText(issue.code)) &&
    (isZodError(source) || issues.some((issue) => OWN_CODE.test(issue.code as string) || hasZodsInput(issue))),
  typeIsNoCode: true,
  read: (issues) =>
    flatten(issues, {
      causes(raw, parent) {
        const cause = {
          path: fullPath(raw, parent),
          code: raw.code,
          message: raw.message,
          value: raw.input,
          raw,
          isUncounted: callIssues(raw).length > 0,
        };
        if (raw.code !== 'unrecognized_keys') return [cause];
        return atKeys(cause, raw.keys).map((one) => ({
          ...one,
          value: recordAt(raw, 'input')[one.path?.at(-1) ?? ''],
        }));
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
    }),
});

export const zod: Reader = (source) => {
  const list = issueList(source);
  if (!isZodError(source) || !isText(source.message)) return list;
  // The message is only the issues again, as JSON.
  if (list) return { ...list, covers: ['message'] };
  // After a JSON round trip, the issues of zod 4 are left only as JSON text in the message.
  const parsed = issueList({ name: source.name, issues: decode(source.message) });
  return parsed && { ...parsed, at: '.message' };
};

/** What zod 3 found wrong with the arguments of a function, or with what it returned. */
function callIssues(issue: Properties): Properties[] {
  return ['argumentsError', 'returnTypeError'].flatMap((key) => recordsIn(recordAt(issue, key).issues));
}

/** Others use these codes too. Only zod has the rejected value as `input`. */
function hasZodsInput(issue: Properties): boolean {
  return (
    ['invalid_value', 'not_multiple_of', 'custom'].includes(issue.code as string) &&
    'input' in issue &&
    !('value' in issue)
  );
}

function isZodError({ name }: Properties): boolean {
  return isText(name) && ERROR_NAME.test(name);
}

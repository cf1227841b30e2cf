import { isList, type Properties } from '../../kinds';
import { atKeys, fullPath, isText, recordAt, recordsIn } from '../entries';
import { flatten } from '../flatten';
import { decode } from '../json';
import type { Reader } from '../reader';
import { listFormat } from './list';

const ERROR_NAME = /^\$?ZodError$/;
const OWN_CODE = /^(?:invalid_(?:type|union|key|element|format)|too_(?:big|small)|unrecognized_keys)$/;

const issueList = listFormat({
  name: 'zod',
  under: ['issues', 'errors', 'details'],
  claims: (issues, source) =>
    issues.every((issue) => isList(issue.path) && isText(issue.code)) &&
    (isZodError(source) || issues.some((issue) => OWN_CODE.test(issue.code as string))),
  read: (issues) =>
    flatten(issues, {
      findings(raw, parent) {
        const finding = { path: fullPath(raw, parent), code: raw.code, message: raw.message, value: raw.input, raw };
        if (raw.code !== 'unrecognized_keys') return [finding];
        return atKeys(finding, raw.keys).map((one) => ({
          ...one,
          value: recordAt(raw, 'input')[one.path?.at(-1) ?? ''],
        }));
      },
      inner: (issue) => [
        ...(isList(issue.errors) ? issue.errors.flatMap(recordsIn) : []),
        ...recordsIn(issue.issues),
        ...recordsIn(issue.unionErrors).flatMap((error) => recordsIn(error.issues)),
      ],
      // The branches of zod 3 have absolute paths, and those of zod 4 relative ones.
      base: (issue, parent) => (issue.unionErrors ? [] : fullPath(issue, parent)),
    }),
});

export const zod: Reader = (source) => {
  const listing = issueList(source);
  if (listing || !isZodError(source) || !isText(source.message)) return listing;
  // After a JSON round trip, the issues of zod 4 are left only as JSON text in the message.
  const parsed = issueList({ name: source.name, issues: decode(source.message) });
  return parsed && { ...parsed, at: '.message' };
};

function isZodError({ name }: Properties): boolean {
  return isText(name) && ERROR_NAME.test(name);
}

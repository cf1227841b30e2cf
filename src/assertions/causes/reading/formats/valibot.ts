import { fullPath, recordsIn } from '../entries';
import { flatten } from '../flatten';
import { isText } from '../shapes';
import { listFormat } from './list';

const KINDS: readonly unknown[] = ['schema', 'validation', 'transformation'];

export const valibot = listFormat({
  name: 'valibot',
  under: ['issues', 'errors', 'details'],
  claims: (issues) => issues.every((issue) => KINDS.includes(issue.kind) && isText(issue.type) && 'received' in issue),
  read: (issues) =>
    flatten(issues, {
      causes: (raw, parent) => [
        { path: fullPath(raw, parent), code: raw.type, message: raw.message, value: raw.input, raw },
      ],
      inner: (issue) => recordsIn(issue.issues),
      base: fullPath,
    }),
  stoppedEarly: (issues) =>
    issues.some((issue) => issue.abortEarly)
      ? 'valibot stops at its first error under { abortEarly: true }.'
      : undefined,
});

import { isError, isList } from '../../kinds';
import { isText, pathOf } from '../entries';
import { type Format, listFormat } from '../format';

export const standardSchema: Format = listFormat({
  name: 'Standard Schema',
  under: ['issues'],
  claims: (issues, source) =>
    issues.every((issue) => isText(issue.message) && !isError(issue) && !('field' in issue) && !isText(issue.path)) &&
    (!isList(source) || issues.some((issue) => isList(issue.path))),
  read: (issues) =>
    issues.map((raw) => ({
      path: pathOf(raw.path) ?? [],
      code: raw.code ?? raw.reason ?? raw.type,
      message: raw.message,
      value: raw.value,
      raw,
    })),
  codesAreOptional: true,
});

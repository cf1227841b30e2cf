import { isText, pathOf, recordAt } from '../entries';
import { type Format, listFormat } from '../format';

export const graphql: Format = listFormat({
  name: 'GraphQL',
  under: ['errors'],
  claims: (errors, source) =>
    errors.every((error) => isText(error.message) && !('field' in error || 'code' in error) && !isText(error.path)) &&
    ('data' in source || errors.some((error) => 'locations' in error || 'extensions' in error)),
  read: (errors) =>
    errors.map((raw) => ({
      path: pathOf(raw.path),
      code: recordAt(raw, 'extensions').code,
      message: raw.message,
      raw,
    })),
});

import { isList, isRecord } from '../../kinds';
import { isText, pathOf, recordAt } from '../entries';
import { listFormat } from './list';

export const jsonApi = listFormat({
  name: 'JSON:API',
  under: ['errors'],
  claims: (errors, document) =>
    errors.every((error) => !('message' in error || 'field' in error || 'path' in error)) &&
    // A bare list of things with titles is more likely to be someone's data.
    errors.some(
      (error) => isRecord(error.source) || (!isList(document) && (isText(error.detail) || isText(error.title))),
    ),
  read: (errors) =>
    errors.map((raw) => {
      const { pointer, parameter, header } = recordAt(raw, 'source');
      return { path: pathOf(pointer ?? parameter ?? header), code: raw.code, message: raw.detail ?? raw.title, raw };
    }),
});

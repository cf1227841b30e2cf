import { isList, isRecord } from '../../../../shared/kinds';
import { pathOf, recordAt } from '../entries';
import { hasNoKeysBut, isText } from '../shapes';
import { listFormat } from './list';

const MEMBERS = ['id', 'links', 'status', 'code', 'title', 'detail', 'source', 'meta'];

/** Whether it has only JSON:API's members, all of which are optional, and more than just an `id`. */
const hasOnlyMembers = (error: object): boolean =>
  Object.keys(error).some((key) => key !== 'id') && hasNoKeysBut(error, MEMBERS);

export const jsonApi = listFormat({
  name: 'JSON:API',
  under: ['errors'],
  claims: (errors, document) =>
    errors.every((error) => !('message' in error || 'field' in error || 'path' in error)) &&
    // A bare list of things with titles is more likely to be someone's data.
    errors.some(
      (error) =>
        isRecord(error.source) ||
        (!isList(document) && (isText(error.detail) || isText(error.title) || hasOnlyMembers(error))),
    ),
  read: (errors) =>
    errors.map((raw) => {
      const { pointer, parameter, header } = recordAt(raw, 'source');
      return { path: pathOf(pointer ?? parameter ?? header), code: raw.code, message: raw.detail ?? raw.title, raw };
    }),
  isOpen: true,
  covers: ['meta', 'links', 'jsonapi'],
});

import { isList } from '../../kinds';
import { isText, pathOf } from '../entries';
import { listFormat } from './list';

export const fastApi = listFormat({
  name: 'FastAPI',
  under: ['detail', 'errors'],
  claims: (errors) => errors.every((error) => isList(error.loc) && isText(error.msg)),
  read: (errors) =>
    errors.map((raw) => ({
      path: pathOf(raw.loc),
      code: raw.type,
      message: raw.msg,
      // For a missing field, `input` is the parent object.
      value: raw.type === 'missing' ? undefined : raw.input,
      raw,
    })),
});

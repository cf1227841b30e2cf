import { isList } from '../../../../shared/kinds';
import { pathOf, recordAt } from '../entries';
import type { Reader } from '../reader';
import { hasOnly, isText } from '../shapes';
import { listFormat } from './list';

const errorList = listFormat({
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

/** An HTTPException may have the user's own `{ code, message }` as its detail. */
export const fastApi: Reader = (body) =>
  isText(recordAt(body, 'detail').message) && hasOnly(body, 'detail')
    ? { follow: [{ at: '.detail', value: body.detail, holds: 'failure' }] }
    : errorList(body);

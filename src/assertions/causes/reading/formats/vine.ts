import { pathOf } from '../entries';
import { isText } from '../shapes';
import { listFormat } from './list';

/** VineJS's `messages`, which AdonisJS sends as `errors`. */
export const vine = listFormat({
  name: 'VineJS',
  under: ['errors'],
  claims: (errors) =>
    errors.every(
      (error) =>
        isText(error.rule) &&
        isText(error.message) &&
        'field' in error &&
        (error.code ?? error.reason ?? error.type) === undefined,
    ),
  // The field of an item of a bare array is a number.
  read: (errors) =>
    errors.map((raw) => ({
      path: pathOf(String(raw.field)),
      code: raw.rule,
      message: raw.message,
      value: raw.value,
      raw,
    })),
});

import { pathOf } from '../entries';
import { listFormat } from './list';

export const spring = listFormat({
  name: 'Spring',
  under: ['errors'],
  claims: (errors) => errors.every((error) => 'defaultMessage' in error),
  read: (errors) =>
    errors.map((raw) => ({
      path: pathOf(raw.field),
      code: raw.code,
      message: raw.defaultMessage,
      value: raw.rejectedValue,
      raw,
    })),
});

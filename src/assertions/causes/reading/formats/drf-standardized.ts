import { pathOf } from '../entries';
import { isText } from '../shapes';
import { listFormat } from './list';

export const drfStandardized = listFormat({
  name: 'drf-standardized-errors',
  under: ['errors'],
  claims: (errors) => errors.every((error) => 'attr' in error && isText(error.detail)),
  read: (errors) => errors.map((raw) => ({ path: pathOf(raw.attr), code: raw.code, message: raw.detail, raw })),
});

import { isText, pathOf } from '../entries';
import { WHOLE_OBJECT_KEYS } from '../trees/leaves';
import { listFormat } from './list';

export const drfStandardized = listFormat({
  name: 'drf-standardized-errors',
  under: ['errors'],
  claims: (errors) => errors.every((error) => 'attr' in error && isText(error.detail)),
  read: (errors) =>
    errors.map((raw) => {
      const path = pathOf(raw.attr)?.filter((step) => !WHOLE_OBJECT_KEYS.includes(step as string));
      return { path, code: raw.code, message: raw.detail, raw };
    }),
});

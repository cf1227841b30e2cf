import { pathOf } from '../entries';
import { isText } from '../shapes';
import { listFormat } from './list';

export const openApiValidator = listFormat({
  name: 'express-openapi-validator',
  under: ['errors'],
  claims: (errors) =>
    errors.every((error) => isText(error.path) && isText(error.message)) &&
    errors.some(({ errorCode }) => isText(errorCode) && errorCode.endsWith('.openapi.validation')),
  read: (errors) => errors.map((raw) => ({ path: pathOf(raw.path), code: raw.errorCode, message: raw.message, raw })),
});

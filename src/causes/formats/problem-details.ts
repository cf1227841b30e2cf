import { isText, pathOf } from '../entries';
import { listFormat } from './list';

export const rfc9457 = listFormat({
  name: 'RFC 9457 problem details',
  under: ['errors'],
  claims: (errors) => errors.some((error) => isText(error.pointer)),
  read: (errors) =>
    errors.map((raw) => ({
      path: pathOf(raw.pointer) ?? pathOf(raw.parameter),
      code: raw.code,
      message: raw.detail ?? raw.message,
      raw,
    })),
  codesAreOptional: true,
});

export const rfc7807 = listFormat({
  name: 'RFC 7807 problem details',
  under: ['invalid-params', 'invalid_params', 'invalidParams'],
  claims: (params) => params.every((param) => isText(param.name) && isText(param.reason) && !('message' in param)),
  read: (params) => params.map((raw) => ({ path: pathOf(raw.name), code: raw.code, message: raw.reason, raw })),
  codesAreOptional: true,
});

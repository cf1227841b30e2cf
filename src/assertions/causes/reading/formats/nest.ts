import { isError, isList, isObject } from '../../../../shared/kinds';
import { bodyAt, responseStatus } from '../carriers/http';
import type { Reader } from '../reader';
import { isText } from '../shapes';

export const nest: Reader = ({ statusCode, message: messages }) => {
  if (typeof statusCode !== 'number' || !isList(messages) || messages.length === 0) return undefined;
  const causes = Array.from(messages, (message) => ({ message, raw: message }));
  if (!causes.every(({ message }) => isText(message))) return undefined;
  return { format: 'NestJS', at: '.message', causes, lacks: ['field', 'code'] };
};

export const nestException: Reader = (error) =>
  isError(error) && isObject(error.response) && responseStatus(error) ? bodyAt(error, 'response') : undefined;

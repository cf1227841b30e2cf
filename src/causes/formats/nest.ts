import { isList } from '../../kinds';
import { isText } from '../entries';
import type { Format } from '../format';

export const nest: Format = ({ statusCode, message: messages }) => {
  if (typeof statusCode !== 'number' || !isList(messages) || messages.length === 0) return undefined;
  const findings = Array.from(messages, (message) => ({ message, raw: message }));
  if (!findings.every(({ message }) => isText(message))) return undefined;
  return { format: 'NestJS', at: '.message', findings, lacks: ['field', 'code'] };
};

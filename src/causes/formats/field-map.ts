// ASP.NET, Laravel and Rails: { errors: { field: [message] } }
import { isList } from '../../kinds';
import { isText, pathOf, recordAt } from '../entries';
import type { Reader } from '../reader';

export const fieldMap: Reader = (source) => {
  const fields = Object.entries(recordAt(source, 'errors'));
  const findings = fields.flatMap(([field, messages]) =>
    Array.from(isList(messages) ? messages : [messages], (message) => ({ path: pathOf(field), message, raw: message })),
  );
  if (findings.length === 0 || !findings.every(({ message }) => isText(message))) return undefined;
  return { format: 'messages by field', at: '.errors', findings, lacks: ['code'] };
};

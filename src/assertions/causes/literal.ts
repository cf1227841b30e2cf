import { quote, visible } from '../../shared/text';

/** A user's text as a JavaScript string, for a line that they are to paste. */
export const literal = (text: string): string => (/['\\]/.test(text) ? quote(text) : `'${visible(text)}'`);

/** A message as a part of such a line. One of several lines is never quoted, since it may hold source code or SQL. */
export const showMessage = (message: string): string =>
  `message: ${message.length > 200 || /[\n\r\u2028\u2029]/.test(message) ? '/a part of it/' : literal(message)}`;

import { quote, visible } from '../text';

/** A user's text as a JavaScript string, for a line that they are to paste. */
export const literal = (text: string): string => (/['\\]/.test(text) ? quote(text) : `'${visible(text)}'`);

import type { RawCause } from './cause';
import { isText } from './entries';

const SIGNS_OF_A_SENTENCE = [
  /\S\s+\S/,
  /^(?:required|invalid|missing|blank|taken)$/i,
  /^[\p{L}\p{M}]+\p{Sentence_Terminal}$/u,
  // These scripts put no space between words, so the sign is a run that is longer than most words. One in katakana alone
  // is a loanword. Intl.Segmenter would make a verdict depend on the dictionary of the Node version.
  /[\p{sc=Han}\p{sc=Hiragana}][\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]{3}/u,
  /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u200b]{8}/u,
];

/** Tells a message from an id or a name, as far as the text alone can. */
const isSentence = (text: unknown): boolean => isText(text) && SIGNS_OF_A_SENTENCE.some((sign) => sign.test(text));

export const areSentences = (causes: readonly RawCause[]): boolean =>
  causes.every(({ message }) => isSentence(message));

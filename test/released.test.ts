// If this fails, the change breaks a program, or a snapshot, that was written against 0.1.0.
import { expect, test } from 'vitest';
import * as orderless from '../src/index';
import released from './data/released-answers.json';
import { answersOf, listsFor } from './support/corpus';

const answers = answersOf(orderless);

/** Corrected since: to look for a function in a list that holds none passed, and is now refused. */
function corrected(question) {
  if (!question.startsWith('containsNone')) return released[question];
  return released[question].replace(/t/g, (letter, seed) => {
    const [[, ...list], [item]] = listsFor(seed, {});
    const isFutile = typeof item === 'function' && list.length > 0 && !list.some((one) => typeof one === 'function');
    return isFutile ? 'u' : letter;
  });
}

test.each(Object.keys(answers))('%s answers as 0.1.0 did', (question) => {
  expect(answers[question]).toBe(corrected(question));
});

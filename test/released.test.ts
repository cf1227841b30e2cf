// If this fails, the change breaks a program, or a snapshot, that was written against 0.1.0.
import { expect, test } from 'vitest';
import * as orderless from '../src/index';
import released from './data/released-answers.json';
import { answersOf } from './support/corpus';

const answers = answersOf(orderless);

test.each(Object.keys(answers))('%s answers as 0.1.0 did', (question) => {
  expect(answers[question]).toBe(released[question]);
});

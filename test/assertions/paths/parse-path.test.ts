import { expect, test } from 'vitest';
import { fieldPathMatch } from '../../../src/assertions/index';
import { misuse } from '../../support/outcomes';

test('what is not a path is a misuse', () => {
  expect(misuse(() => fieldPathMatch(undefined, 'a'))).toContain('It is undefined');
});

import { wrongKind } from '../errors';
import { describeKind } from '../kinds';
import { matchPath } from '../paths/match-path';
import { parsePath } from '../paths/parse-path';
import { parsePattern } from '../paths/parse-pattern';
import { describeDivergence, showPath } from '../report/path-report';
import { rejectPromise } from './arguments';
import type { Check } from './check';

export const fieldPathMatch: Check = {
  name: 'fieldPathMatch',
  parameters: ['pattern'],
  run(_runner, received, given) {
    const pattern = parsePattern(given);
    rejectPromise(received);
    const path = parsePath(received);
    if (path === undefined) {
      throw wrongKind(
        `The received path must be a string, or an array of keys and indexes. It is ${describeKind(received)}.`,
      );
    }
    const pass = matchPath(path, pattern);
    return {
      pass,
      explain(page) {
        page.line(`The path ${pass ? 'fits the pattern' : describeDivergence(path, pattern)}.`);
        page.gap();
        page.line(`Pattern: ${page.style.expected(showPath(pattern))}`);
        page.line(`Path:    ${page.style.received(showPath(path))}`);
      },
    };
  },
};

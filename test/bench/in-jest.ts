// Jest runs this file, and the benchmark reads the figures from its output.
import { matchers } from 'orderless/matchers';
import { flatAndPartial, shortLists } from './everyday';

expect.extend(matchers);

test('the everyday workloads give the right verdicts', () => {
  process.stdout.write(JSON.stringify({ short: shortLists(expect), large: flatAndPartial(expect) }));
});

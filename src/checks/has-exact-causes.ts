import { expectedList } from './arguments';
import { causeVerdict } from './cause-verdict';
import type { Check } from './check';

export const hasExactCauses: Check = {
  name: 'hasExactCauses',
  parameters: ['causes'],
  run: (runner, error, causes) => causeVerdict(runner, error, expectedList(causes, 'causes'), true),
};

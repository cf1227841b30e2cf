import { filledList } from './arguments';
import { causeVerdict } from './cause-verdict';
import type { Check } from './check';

const WHEN_EMPTY = 'To expect no causes, use hasExactCauses or toHaveExactCauses with [].';

export const containsCauses: Check = {
  name: 'containsCauses',
  parameters: ['causes'],
  run: (runner, error, causes) => causeVerdict(runner, error, filledList(causes, 'causes', WHEN_EMPTY), false),
};

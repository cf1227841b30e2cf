import { causeVerdict } from './cause-verdict';
import type { Check } from './check';

export const containsCause: Check = {
  name: 'containsCause',
  parameters: ['cause'],
  run: (runner, error, cause) => causeVerdict(runner, error, [cause], false),
};

import { lazyRegExp } from '../../shared/lazy';
import { quote } from '../../shared/text';
import { ANY_ONE, type Step } from './parse-pattern';

const BARE_NAME = lazyRegExp(String.raw`^(?!\$$)[\p{L}_$@][\p{L}\p{N}_$@-]*$`, 'u');

/** Text that, as a pattern, matches this path and no other. */
export function printPath(path: readonly Step[]): string {
  return path.reduce(appendStep, '');
}

export function appendStep(printed: string, step: Step): string {
  if (step === ANY_ONE) return `${printed}[*]`;
  if (typeof step === 'number') return `${printed}[${step}]`;
  if (typeof step === 'symbol') return `${printed}[Symbol(${quote(step.description ?? '')})]`;
  if (typeof step === 'string' && !BARE_NAME().test(step)) return `${printed}[${quote(step)}]`;
  const name = typeof step === 'string' ? step : step.wildcard;
  return printed === '' ? name : `${printed}.${name}`;
}

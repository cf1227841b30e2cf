import { execFileSync } from 'node:child_process';
import { times } from '../support/values';
import { median } from './race';

const LOAD = { commonjs: 'require', module: 'await import' };

/** The median milliseconds that a new process takes to load each package. */
export function loadTimes(type, names) {
  const once = (name) => {
    const script = `const start = performance.now(); ${LOAD[type]}('${name}'); console.log(performance.now() - start);`;
    return Number(execFileSync(process.execPath, [`--input-type=${type}`, '-e', script]));
  };
  const rounds = times(21, () => names.map(once));
  return names.map((_, index) => median(rounds.map((round) => round[index])));
}

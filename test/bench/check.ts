// Runs each workload once on a small input, and times nothing. CI runs it, so that the benchmark keeps working.
import { causeWorkloads } from './cause-workloads';
import { workloads } from './workloads';

const all = Object.entries({ ...workloads, ...causeWorkloads });
const wrong = all.filter(([, prepare]) => prepare(600)() !== true).map(([name]) => name);
if (wrong.length > 0) throw new Error(`These workloads gave the wrong verdict: ${wrong.join('; ')}`);
console.log(`${all.length} workloads of the benchmark gave the right verdict.`);

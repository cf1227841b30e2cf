// Prints how many megabytes the peak resident size grew by while one workload ran, in a process of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { workloads } from './workloads';

const [name, size] = process.argv.slice(2);
const megabytes = (field) => Number(readFileSync('/proc/self/status', 'utf8').match(`${field}:\\s+(\\d+)`)[1]) / 1024;

const work = workloads[name](Number(size));
globalThis.gc();
// Gives the collector time to hand back what making the inputs used, then has Linux forget the peak so far.
await new Promise((resolve) => setTimeout(resolve, 200));
writeFileSync('/proc/self/clear_refs', '5');
const before = megabytes('VmRSS');
if (work() !== true) throw new Error(`${name} gave the wrong verdict`);
console.log(megabytes('VmHWM') - before);

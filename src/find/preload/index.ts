// Loaded first in every Node process and thread that the command starts.
import { openSync, readFileSync, writeSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { type Emit, EVENTS_FILE, PLAN_FILE, type Plan, type Plugin } from '../protocol';
import { jestFilter, jestReporter } from '../reporters/jest';
import { mochaReporter } from '../reporters/mocha';
import { nodeTestReporter } from '../reporters/node-test';
import { playwrightReporter } from '../reporters/playwright';
import { vitestReporter } from '../reporters/vitest';
import { followChildren } from './children';
import { holdClock } from './clock';
import { installFinder } from './finder';
import { watchDriverLoads } from './loading';
import { prepareRunner } from './runners';

// A test may mock the file system, so the real function is kept and the file is opened now.
const write = writeSync;

export function start(folder: string, nodeOptions: string): Record<Plugin, unknown> {
  const plan: Plan = JSON.parse(readFileSync(join(folder, PLAN_FILE), 'utf8'));
  const events = openSync(join(folder, EVENTS_FILE), 'a');
  // The reader would take these two separators for ends of lines.
  const emit: Emit = (event) => void write(events, `${JSON.stringify(event).replace(/[\u2028\u2029]/g, ' ')}\n`);

  if (prepareRunner(folder, plan)) emit({ type: 'runnerFound' });
  followChildren(folder, nodeOptions, emit);
  if (plan.holdsClock) holdClock();
  watchDriverLoads(installFinder(plan, emit), emit);
  syncBuiltinESMExports();

  return {
    jest: jestReporter(emit),
    jestFilter: jestFilter(plan),
    mocha: mochaReporter(emit),
    nodeTest: nodeTestReporter(emit),
    playwright: playwrightReporter(emit),
    vitest: vitestReporter(plan, emit),
  };
}

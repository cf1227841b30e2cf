#!/usr/bin/env node
import { UsageError } from '../shared/errors';
import { HELP, readArguments } from './arguments';
import { find } from './find';
import { launch } from './launch';

const MISUSE = 2;
const INTERRUPTED = 130;

async function main(interrupt: AbortSignal): Promise<number> {
  const request = readArguments(process.argv.slice(2));
  if (request.action === 'find') return find(request, interrupt);
  if (request.action === 'replay') return (await launch(request.command, request.plan, interrupt, () => {})).exitCode;
  console.log(HELP);
  return 0;
}

const interrupt = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());
// A reader that has gone, as `head` does, must not stop us before we have cleaned up.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

main(interrupt.signal)
  .catch((error: unknown) => {
    if (!interrupt.signal.aborted) console.error(error instanceof UsageError ? error.message : error);
    return MISUSE;
  })
  .then((code) => {
    process.exitCode = interrupt.signal.aborted ? INTERRUPTED : code;
  });

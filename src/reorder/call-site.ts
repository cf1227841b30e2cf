/** Where something was called from. It holds an error since a stack is only turned into text when it is read. */
export interface CallSite {
  trace?: Error | undefined;
}

/** Deep enough to get past an ORM. */
const FRAMES = 50;
const FRAME = /^\s*at (?:async )?(?:.*? \()?(.+?):(\d+):\d+\)?$/;

export function captureTrace(): Error {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = FRAMES;
  const trace = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return trace;
}

function framesOf({ stack = '' }: Error): { file: string; line: string }[] {
  return stack.split('\n').flatMap((text) => {
    const [, place, line] = FRAME.exec(text) ?? [];
    if (!place || !line) return [];
    const file = place.startsWith('file:') ? decodeURIComponent(place.replace(/^file:\/\/(?:\/(?=\w:))?/, '')) : place;
    return { file: file.replaceAll('\\', '/'), line };
  });
}

/** The first line of the user's own code in the stack, as `src/users.ts:14`. */
export function userLineOf({ trace }: CallSite): string | undefined {
  const frames = trace ? framesOf(trace) : [];
  // The first frame is `captureTrace`, so it shows where this package is, even if that is not in node_modules.
  const ownFolder = frames[0]?.file.replace(/[^/]*$/, '');
  const found = frames.find(
    ({ file }) => /^(?:\w:)?\//.test(file) && !file.includes('/node_modules/') && !file.startsWith(ownFolder!),
  );
  if (!found) return undefined;
  const root = `${globalThis.process?.cwd?.().replaceAll('\\', '/')}/`;
  return `${found.file.startsWith(root) ? found.file.slice(root.length) : found.file}:${found.line}`;
}

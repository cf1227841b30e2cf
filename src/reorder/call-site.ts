/** Where something was called from. It holds an error since a stack is only turned into text when it is read. */
export interface CallSite {
  trace?: Error | undefined;
}

/** Deep enough to get past an ORM. */
const FRAMES = 50;
const FRAME = /^\s*at (?:async )?(?:.*? \()?(.+?):(\d+):\d+\)?$/;

/** A runner maps stacks to their sources only in the realm of its tests. */
export function captureTrace(realm: typeof globalThis = globalThis): Error {
  const { stackTraceLimit } = realm.Error;
  realm.Error.stackTraceLimit = FRAMES;
  const trace = new realm.Error();
  realm.Error.stackTraceLimit = stackTraceLimit;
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

/** The lines of the user's own code in a stack, innermost first, each as `/app/src/users.ts:14`. */
export function userLinesOf(trace: Error): string[] {
  const frames = framesOf(trace);
  // The first frame is `captureTrace`, so it shows where this package is, even if that is not in node_modules.
  const ownFolder = frames[0]?.file.replace(/[^/]*$/, '');
  return frames
    .filter(({ file }) => /^(?:\w:)?\//.test(file) && !file.includes('/node_modules/') && !file.startsWith(ownFolder!))
    .map(({ file, line }) => `${file}:${line}`);
}

/** A path from the working folder, if it is inside that. */
export function fromRoot(path: string): string {
  const root = `${globalThis.process?.cwd?.()}/`.replaceAll('\\', '/');
  const plain = path.replaceAll('\\', '/');
  return plain.startsWith(root) ? plain.slice(root.length) : plain;
}

import { isList } from '../../shared/kinds';
import { ANY_DEPTH, ANY_ONE, type ParsedPattern, type Step } from './parse-pattern';
import { printPath } from './print-path';
import { isSegment, type Segment, sameSegment } from './segment';

/** Where a path stops matching a pattern. `undefined` means that the path or the pattern has ended. */
export interface Divergence {
  readonly found: Segment | undefined;
  readonly wanted: Step | undefined;
}

export function matchPath(path: readonly Segment[], pattern: ParsedPattern): boolean {
  return isList(pattern) ? diverge(path, pattern) === undefined : printPath(path).search(pattern) !== -1;
}

/**
 * The furthest point that matching reached, or `undefined` if the path fits.
 * Only the latest `**` is ever retried, which bounds the work by path length times pattern length.
 */
export function diverge(path: readonly Segment[], steps: readonly Step[]): Divergence | undefined {
  let [depth, at] = [0, 0];
  let [retryDepth, retryAt] = [0, -1];
  let [furthestDepth, furthestAt] = [0, -1];
  while (depth < path.length || at < steps.length) {
    if (steps[at] === ANY_DEPTH) {
      [retryDepth, retryAt] = [depth, ++at];
    } else if (depth < path.length && takes(steps[at], path[depth]!)) {
      depth++;
      at++;
    } else {
      const isFurther = at > furthestAt || (at === furthestAt && depth < path.length && at === retryAt);
      if (isFurther) [furthestDepth, furthestAt] = [depth, at];
      if (retryAt === -1 || retryDepth >= path.length) {
        return { found: path[furthestDepth], wanted: steps[furthestAt] };
      }
      [depth, at] = [++retryDepth, retryAt];
    }
  }
  return undefined;
}

export function takes(step: Step | undefined, segment: Segment): boolean {
  return step === ANY_ONE || (isSegment(step) && sameSegment(step, segment));
}

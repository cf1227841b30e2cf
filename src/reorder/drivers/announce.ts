import type { Hooks } from './driver';
import { patch, propertyOf } from './patch';

/** Patches a method that takes a query and sends it later, so that a failing test's note can give the user's line. */
export function announceCalls(target: object, name: string, hooks: Hooks): () => void {
  return patch(
    target,
    name,
    (original) =>
      function (...args) {
        const [query] = args;
        hooks.announce(typeof query === 'string' ? query : (propertyOf(query, 'text') ?? propertyOf(query, 'sql')));
        return original.apply(this, args);
      },
  );
}

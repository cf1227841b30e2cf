import { state } from './state';

/**
 * Stops all reordering until the function that it returns is called. It is how a suite excuses a test that it has yet
 * to mend.
 *
 * @example
 * const resume = pauseReordering();
 * const rows = await db.query('select * from users'); // as the database gave them
 * resume();
 */
export function pauseReordering(): () => void {
  const pause = {};
  state.pauses.add(pause);
  return () => void state.pauses.delete(pause);
}

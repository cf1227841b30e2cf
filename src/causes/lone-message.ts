import type { Properties } from '../kinds';
import { statusOf } from '../values/http-status';
import type { CauseList } from './cause';
import { isText } from './entries';

/** A failure body with no list, only a message: Fastify's, or a problem's `detail`. */
export function loneMessage(body: Properties, hasFailed: boolean): CauseList | undefined {
  if (!hasFailed && (statusOf(body) ?? 0) < 400) return undefined;
  const message = [body.message, body.detail, body.title, body.error].find(isText);
  if (message === undefined) return undefined;
  const code = [body.code, body.status, body.type].find(isText);
  const lacks = code === undefined ? (['field', 'code'] as const) : (['field'] as const);
  return { format: 'message only', at: '', findings: [{ code, message, raw: body }], lacks };
}

import { isFetchResponse, parsedBodyKey } from '../causes/carriers/fetch';
import { decode } from '../causes/json';
import { UsageError } from '../errors';
import { describeKind, isRecord, type Properties } from '../kinds';

/** The part of a fetch Response that is used, so that no library of DOM or Node types is needed. */
interface FetchResponse {
  readonly status: number;
  clone(): { text(): Promise<string> };
}

/**
 * Reads a fetch Response into `{ status, body }`, which the cause checks take. `source` may also be a promise of a
 * Response, or an error that holds one. The body is parsed if it is JSON, and you can still read it afterwards.
 *
 * @example
 * expect(await readResponse(app.request('/orders', post(bad)))).toHaveExactCauses(['email', 'items[0].qty']);
 */
export async function readResponse(source: unknown): Promise<{ status: number; body: unknown }> {
  const held = await Promise.resolve(source).catch((error: unknown) => {
    if (!responseIn(error)) throw error;
    return error;
  });
  const response = responseIn(held);
  if (!response) {
    const advice = 'The cause checks read the responses of other clients as they are.';
    throw new UsageError(
      `readResponse takes a fetch Response, a promise of one, or an error that holds one. Received ${describeKind(held)}. ${advice}`,
    );
  }
  const { status } = response;
  if (!response.bodyUsed) return { status, body: decode(await response.clone().text()) };
  for (const owner of [held as Properties, response]) {
    const key = parsedBodyKey(owner);
    if (key) return { status, body: owner[key] };
  }
  throw new UsageError(
    'The body of this Response has been read. Call readResponse first, or pass { status, body } to the check.',
  );
}

function responseIn(value: unknown): (FetchResponse & Properties) | undefined {
  const candidates = isRecord(value) ? [value, value.response] : [];
  return candidates.find(isFetchResponse) as (FetchResponse & Properties) | undefined;
}

import { UsageError } from '../../shared/errors';
import { describeKind, isRecord, type Properties } from '../../shared/kinds';
import { isFetchResponse, isPlaywrightResponse, parsedBodyKey } from '../causes/reading/carriers/http';
import { decode } from '../causes/reading/json';

/** The part of a fetch Response that is used, so that no library of DOM or Node types is needed. */
interface FetchResponse {
  readonly status: number;
  readonly body: { read?(size: number): unknown } | null;
  clone(): { text(): Promise<string> };
}

/** Each Response is cloned once, since a second clone empties the body of one from node-fetch 3. */
const texts = new WeakMap<object, Promise<string>>();

/** The most that a Node stream can be asked for. */
const GIBIBYTE = 2 ** 30;

/**
 * Reads a fetch or Playwright Response into `{ status, body }`, which the cause checks take. `source` may also be a
 * promise of one, or an error that holds one. The body is parsed if it is JSON, and you can still read it afterwards.
 *
 * @example
 * expect(await readResponse(app.request('/orders', post(bad)))).toHaveExactCauses(['email', 'items[0].qty']);
 */
export async function readResponse(source: unknown): Promise<{ status: number; body: unknown }> {
  const held = await Promise.resolve(source).catch((error: unknown) => {
    if (!responseIn(error)) throw error;
    return error;
  });
  if (isPlaywrightResponse(held)) return { status: held.status(), body: decode(await held.text()) };
  const response = responseIn(held);
  if (!response) {
    const advice = 'The cause checks read the responses of other clients as they are.';
    throw new UsageError(
      `readResponse takes a fetch or Playwright Response, a promise of one, or an error that holds one. Received ${describeKind(held)}. ${advice}`,
    );
  }
  const { status } = response;
  if (!response.bodyUsed) {
    if (!texts.has(response)) texts.set(response, textOfCopy(response));
    return { status, body: decode(await texts.get(response)) };
  }
  for (const owner of [held as Properties, response]) {
    const key = parsedBodyKey(owner);
    if (key) return { status, body: owner[key] };
  }
  throw new UsageError(
    'The body of this Response has been read. Call readResponse first, or pass { status, body } to the check.',
  );
}

function textOfCopy(response: FetchResponse): Promise<string> {
  const whole = response.body;
  const copy = response.clone();
  // node-fetch splits a Node stream in two, and both stall once the unread branch has filled its buffer. Asking that
  // branch for more than it holds takes nothing from it, and makes its buffer grow.
  if (response.body !== whole) response.body?.read?.(GIBIBYTE);
  return copy.text();
}

function responseIn(value: unknown): (FetchResponse & Properties) | undefined {
  const candidates = isRecord(value) ? [value, value.response] : [];
  return candidates.find(isFetchResponse) as (FetchResponse & Properties) | undefined;
}

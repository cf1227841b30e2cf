import { isRecord } from '../../../../shared/kinds';
import type { Reader } from '../reader';

export interface PlaywrightResponse {
  status(): number;
  text(): Promise<string>;
}

/** An APIResponse, or a page's Response. */
export const isPlaywrightResponse = (value: unknown): value is PlaywrightResponse =>
  isRecord(value) && ['status', 'body', 'text'].every((key) => typeof value[key] === 'function');

export const playwright: Reader = (source) =>
  isPlaywrightResponse(source)
    ? { refuse: 'a Playwright response, whose body is asynchronous', advice: 'Pass await readResponse(response).' }
    : undefined;

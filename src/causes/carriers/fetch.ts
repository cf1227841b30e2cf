import { isRecord } from '../../kinds';
import type { Reader } from '../reader';

const REFUSAL = { refuse: 'a fetch Response, whose body is asynchronous', advice: 'Pass await response.json().' };

const isFetchResponse = (value: unknown): boolean =>
  isRecord(value) && typeof value.json === 'function' && 'bodyUsed' in value;

export const fetchResponse: Reader = (source) => (isFetchResponse(source) ? REFUSAL : undefined);

export const fetchError: Reader = ({ response: value }) =>
  isFetchResponse(value) ? { follow: [{ at: '.response', value, holds: 'failure', status: undefined }] } : undefined;

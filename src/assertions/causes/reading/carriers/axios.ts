import { recordAt } from '../entries';
import type { Reader } from '../reader';
import { bodyAt, isResponse } from './http';

/** A GraphQL client's `response` has `data` too, but beside its `errors`. */
export const axios: Reader = (source) =>
  ('errors' in recordAt(source, 'response') ? undefined : bodyAt(source, 'response', 'data')) ??
  (isResponse(source) ? bodyAt(source, 'data') : undefined);

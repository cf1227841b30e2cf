import { pathOf, recordsIn } from '../entries';
import type { Reader } from '../reader';

/** Its `details` are of several kinds, and most are no causes. */
export const isRpcDetails = (details: unknown): boolean => recordsIn(details).some((one) => '@type' in one);

export const googleRpc: Reader = (status) => {
  const violations = [status, ...recordsIn(status.details)].flatMap((detail) =>
    recordsIn(detail.fieldViolations ?? detail.field_violations),
  );
  if (violations.length === 0) return undefined;
  const findings = violations.map((raw) => ({
    path: pathOf(raw.field),
    code: raw.reason,
    message: raw.description,
    raw,
  }));
  return { format: 'google.rpc', at: status.details ? '.details' : '', findings };
};

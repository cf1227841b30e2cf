import { pathOf, recordsIn } from '../entries';
import { bodySummary } from '../fallback/whole-failure';
import type { Reader } from '../reader';

export const googleRpc: Reader = (status) => {
  const violations = [status, ...recordsIn(status.details)].flatMap((detail) =>
    recordsIn(detail.fieldViolations ?? detail.field_violations),
  );
  if (violations.length === 0) return undefined;
  const causes = violations.map((raw) => ({
    path: pathOf(raw.field),
    code: raw.reason,
    message: raw.description,
    raw,
  }));
  return { format: 'google.rpc', at: status.details ? '.details' : '', causes };
};

/** A status with no field violations is one cause. Its other `details` are not read. */
export const googleRpcSummary: Reader = (status, ...rest) => {
  const summary = recordsIn(status.details).some((one) => '@type' in one) && bodySummary(status, ...rest);
  return typeof summary === 'object' ? { ...summary, covers: ['details'] } : undefined;
};

import { pathOf, recordAt, recordsIn } from '../entries';
import type { Reader } from '../reader';

const format = 'Kubernetes Status';

export const kubernetes: Reader = (status) => {
  const causes = recordsIn(recordAt(status, 'details').causes);
  const isStatus =
    status.kind === 'Status' || (status.status === 'Failure' && ('reason' in status || causes.length > 0));
  if (!isStatus) return undefined;
  if (status.status === 'Success') return 'success';
  if (causes.length === 0) {
    return { format, at: '', findings: [{ code: status.reason, message: status.message, raw: status }] };
  }
  const findings = causes.map((raw) => ({ path: pathOf(raw.field), code: raw.reason, message: raw.message, raw }));
  return { format, at: '.details.causes', findings };
};

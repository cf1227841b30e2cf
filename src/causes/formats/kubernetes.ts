import { pathOf, recordAt, recordsIn } from '../entries';
import type { Reader } from '../reader';

const format = 'Kubernetes Status';

export const kubernetes: Reader = (status) => {
  const entries = recordsIn(recordAt(status, 'details').causes);
  const isStatus =
    status.kind === 'Status' || (status.status === 'Failure' && ('reason' in status || entries.length > 0));
  if (!isStatus) return undefined;
  if (status.status === 'Success') return 'success';
  if (entries.length === 0) {
    return {
      format,
      at: '',
      causes: [{ code: status.reason, message: status.message, raw: status }],
      isSummary: true,
      covers: ['details'],
    };
  }
  const causes = entries.map((raw) => ({ path: pathOf(raw.field), code: raw.reason, message: raw.message, raw }));
  return { format, at: '.details.causes', causes };
};

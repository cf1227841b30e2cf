// google.rpc, @bufbuild/protovalidate, and its violations as a Connect client gets them.

import { isError, isList, type Properties } from '../../../../shared/kinds';
import { type Segment, toSegment } from '../../../paths/segment';
import { pathOf, recordAt, recordsIn } from '../entries';
import { bodySummary, errorSummary } from '../fallback/whole-failure';
import { NOTHING_FAILED, type Reader } from '../reader';
import { unreadList } from '../refusal';
import { isRecordList, isText } from '../shapes';
import { listFormat } from './list';

export const googleRpc: Reader = (status) => {
  const details = [status, ...recordsIn(status.details)];
  const violations = details.flatMap((detail) => recordsIn(detail.fieldViolations ?? detail.field_violations));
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

const VIOLATIONS = 'buf.validate.Violations';

const violationList = listFormat({
  name: 'protovalidate',
  under: ['violations'],
  every: (one) =>
    isText(one.ruleId) && (one.$typeName === 'buf.validate.Violation' || (isList(one.field) && 'forKey' in one)),
  read: (violation) => ({ path: pathTo(violation), code: violation.ruleId, message: violation.message }),
  // `error` has the same violations.
  covers: ['error', 'message'],
});

/** Its `message` is what was validated. */
const isResult = (source: Properties): boolean => '$typeName' in recordAt(source, 'message');

export const isProtovalidateFailure = (source: Properties): boolean => source.kind === 'invalid' && isResult(source);

export const protovalidate: Reader = (source, place) => {
  if (source.kind === 'valid' && isResult(source)) return NOTHING_FAILED;
  // What findDetails gives.
  if (isRecordList(source) && source.every(({ $typeName }) => $typeName === VIOLATIONS))
    return { follow: source.map((value) => ({ at: '[*]', value, holds: 'outcome' })) };
  if (!isError(source) || source.name !== 'ConnectError' || !recordsIn(source.details).some(holdsViolations))
    return violationList(source);
  const refusal = {
    refuse: 'a Connect error, which keeps its violations encoded',
    advice: 'Pass error.findDetails(ViolationsSchema), or error.findDetails(BadRequestSchema) for those of google.rpc.',
  };
  return { ...errorSummary(source), unread: unreadList(refusal, place).unread, covers: 'all' };
};

function holdsViolations(detail: Properties): boolean {
  return [VIOLATIONS, 'google.rpc.BadRequest'].includes((detail.type ?? recordAt(detail, 'desc').typeName) as string);
}

/** Fields have the names of the .proto file. */
function pathTo(violation: Properties): Segment[] {
  const keys = isList(violation.field)
    ? recordsIn(violation.field).map((step) => step.index ?? step.key ?? step.name)
    : recordsIn(recordAt(violation, 'field').elements).flatMap((step) =>
        [step.fieldName, recordAt(step, 'subscript').value ?? []].flat(),
      );
  return keys.map((key) => toSegment(String(key)));
}

// @bufbuild/protovalidate, and its violations as a Connect client gets them.
import { isError, isList, type Properties } from '../../../../shared/kinds';
import { type Segment, toSegment } from '../../../paths/segment';
import { recordAt, recordsIn } from '../entries';
import { errorSummary } from '../fallback/whole-failure';
import type { Reader } from '../reader';
import { unreadList } from '../refusal';
import { isRecordList, isText } from '../shapes';
import { listFormat } from './list';

const VIOLATIONS = 'buf.validate.Violations';

const violationList = listFormat({
  name: 'protovalidate',
  under: ['violations'],
  claims: (violations) =>
    violations.every(
      (one) =>
        isText(one.ruleId) && (one.$typeName === 'buf.validate.Violation' || (isList(one.field) && 'forKey' in one)),
    ),
  read: (violations) => violations.map((raw) => ({ path: pathTo(raw), code: raw.ruleId, message: raw.message, raw })),
  // `error` has the same violations.
  covers: ['error', 'message'],
});

/** Its `message` is what was validated. */
const isResult = (source: Properties): boolean => '$typeName' in recordAt(source, 'message');

export const isProtovalidateFailure = (source: Properties): boolean => source.kind === 'invalid' && isResult(source);

export const protovalidate: Reader = (source, place) => {
  if (source.kind === 'valid' && isResult(source)) return { follow: [], covers: 'all' };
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

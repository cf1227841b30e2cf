// Writes the addCauseFormat lines that settle an unclear part, from the keys and the code of the user's own failure.
import { isError, isList, type Properties } from '../../../kinds';
import { literal } from '../../literal';
import { CODE_KEYS, isFormErrorKey, MESSAGE_KEYS, namesErrors } from '../key-names';
import { isFilled, isText } from '../shapes';

export interface UnclearPlace {
  readonly owner: Properties;
  /** The key that the map is under. Without one, the map is the owner's `keys` together. */
  readonly key?: string;
  readonly keys?: readonly string[];
  /** The keys of the map that may be data, if the others are causes. */
  readonly dataKeys?: readonly string[] | undefined;
  /** It is no map of text, so no line can read it as one. */
  readonly isUnknownShape?: boolean;
  /** Whether the failure has causes with fields apart from this part. */
  readonly hasOtherFields: boolean;
}

const LONGEST_LITERAL = 80;

export function adviceFor(place: UnclearPlace): string {
  const line = (result: string): string => `  addCauseFormat((e) => (${condition(place)} ? ${result} : undefined));`;
  const ifCauses = place.isUnknownShape
    ? ['If it holds causes, have addCauseFormat map it to a list of { field, code, message }.']
    : ['If it is messages by field, pass it as { errors: map }, or say so in a set-up file:', line(asCauses(place))];
  return [...ifCauses, 'If it is data, say that instead:', line(asData(place))].join('\n');
}

const isName = (key: string): boolean => /^[A-Za-z_$][\w$]*$/.test(key);
const member = (key: string): string => (isName(key) ? `e.${key}` : `e[${literal(key)}]`);
const property = (key: string): string => (isName(key) && key !== '__proto__' ? key : `[${literal(key)}]`);
const isShort = (value: unknown): value is string =>
  isText(value) && value.length <= LONGEST_LITERAL && !/[\n\r]/.test(value);

/** The function is asked about every value, successes too. So it tests the failure's code or message, or else its keys. */
function condition({ owner, key, keys = [] }: UnclearPlace): string {
  const marks = [...CODE_KEYS, ...(isError(owner) && owner.name !== 'Error' ? ['name'] : []), ...MESSAGE_KEYS];
  const mark = marks.find((one) => isShort(owner[one]) && !keys.includes(one));
  const part = key ?? keys.toSorted()[0]!;
  const hasPart = isList(owner[part]) ? `Array.isArray(${member(part)})` : member(part);
  if (mark) return `${member(mark)} === ${literal(owner[mark] as string)} && ${hasPart}`;
  const hasKeys = `Object.keys(e).sort().join() === ${literal(Object.keys(owner).sort().join())}`;
  return isError(owner) ? `e.stack && ${hasKeys}` : hasKeys;
}

/** The part as `errors`, with the errors that the failure has already. */
function asCauses({ owner, key, keys = [], hasOtherFields }: UnclearPlace): string {
  const others = Object.keys(owner).filter((one) => !keys.includes(one));
  const map = key === undefined ? copyOf('e', cleared(others)) : member(key);
  const hasErrors = others.some((one) => (namesErrors(one) || isFormErrorKey(one)) && isFilled(owner[one]));
  if (!hasErrors && (!hasOtherFields || others.length === 0)) return `{ errors: ${map} }`;
  return copyOfFailure(owner, [...cleared(key === undefined ? keys : [key]), `moreErrors: ${map}`]);
}

function asData({ owner, key, dataKeys, hasOtherFields }: UnclearPlace): string {
  if (hasOtherFields && key !== undefined && dataKeys)
    return copyOfFailure(owner, [`${property(key)}: ${copyOf(member(key), cleared(dataKeys))}`]);
  if (hasOtherFields) return copyOfFailure(owner, cleared(key === undefined ? dataKeys! : [key]));

  const first = (keys: readonly string[]): string | undefined => keys.find((one) => isText(owner[one]));
  const hasNumberCode = typeof owner.code === 'number' && (isError(owner) || owner.code < 0);
  const code = hasNumberCode ? 'code' : first(isError(owner) ? ['code'] : ['code', 'status', 'type']);
  const message = first(MESSAGE_KEYS);
  const members = [code && `code: ${member(code)}`, message && `message: ${member(message)}`].filter(Boolean);
  // With `field` left out, asking for a field would be refused.
  return `[{ field: undefined, ${members.join(', ') || "code: 'failed'"} }]`;
}

const cleared = (keys: readonly string[]): string[] => keys.toSorted().map((key) => `${property(key)}: undefined`);

const copyOf = (source: string, changes: readonly string[]): string =>
  changes.length === 0 ? source : `{ ...${source}, ${changes.join(', ')} }`;

/** Spreading an Error leaves out its `cause`. */
const copyOfFailure = (owner: Properties, changes: readonly string[]): string =>
  copyOf('e', [...(isError(owner) && owner.cause !== undefined ? ['cause: e.cause'] : []), ...changes]);

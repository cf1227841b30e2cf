// String keys are compared as text. Drivers and APIs return amounts and times as strings, whose real order may differ.
import { UsageError } from '../../../shared/errors';
import type { Page } from '../../report/page';
import type { OrderedKeys } from './key-order';

/** The amounts or instants that some keys stand for, and the sentence that says how to go by those. */
interface Meaning {
  readonly keys: readonly unknown[];
  readonly advice: string;
}

/** With a leading zero, as in `'007'`, it is a code and no amount. */
const AMOUNT = /^(?!0\d)([-+]?\d+)(?:\.(\d+))?$/;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?(?:Z|([-+]\d\d)(?::?(\d\d))?)?)?$/;

/** Throws if `decide`, which gave `verdict`, would not give it with amounts and instants in the place of their text. */
export function rejectVerdictOnText(
  levels: readonly OrderedKeys[],
  verdict: boolean,
  decide: (meant: readonly OrderedKeys[]) => boolean,
): void {
  const meanings = levels.map(meaningOf);
  const meant = levels.map((level, at) => ({ ...level, keys: meanings[at]?.keys ?? level.keys }));
  if (!meanings.some(Boolean) || decide(meant) === verdict) return;
  const blamed = levels.findIndex((_, at) => decide([...meant.slice(0, at + 1), ...levels.slice(at + 1)]) !== verdict);
  throw new UsageError(
    `Each ${levels[blamed]!.label} is a string, and the verdict holds only as text. ${meanings[blamed]!.advice} ` +
      'To go by text, pass { compare: (a, b) => (a < b ? -1 : a > b ? 1 : 0) }.',
  );
}

export function writeNoteOnText(page: Page, level: OrderedKeys): void {
  const meaning = meaningOf(level);
  if (meaning === undefined) return;
  page.gap();
  page.line(`Each ${level.label} is a string, and was compared as text. ${meaning.advice}`);
}

function meaningOf({ keys, isText }: OrderedKeys): Meaning | undefined {
  const texts = isText ? keys.filter((key) => typeof key === 'string') : [];
  if (texts.length === 0) return undefined;
  const areAmounts = texts.every((text) => AMOUNT.test(text));
  if (!areAmounts && !texts.every((text) => ISO_TIME.test(text))) return undefined;
  const places = texts.reduce((most, text) => Math.max(most, text.length - 1 - text.concat('.').indexOf('.')), 0);
  const meant = keys.map((key) =>
    typeof key !== 'string' ? key : areAmounts ? amountOf(key, places) : instantOf(key),
  );
  if (meant.includes(Number.NaN)) return undefined;
  const needsBigInt = places === 0 && texts.some((text) => text.length > 15);
  const byAmount = needsBigInt ? 'Number(BigInt(a) - BigInt(b))' : 'Number(a) - Number(b)';
  const [measure, difference] = areAmounts ? ['amount', byAmount] : ['instant', 'Date.parse(a) - Date.parse(b)'];
  return { keys: meant, advice: `To go by ${measure}, pass { compare: (a, b) => ${difference} }.` };
}

/** In units of the last place that any of the keys has, so that no digit is lost. */
function amountOf(text: string, places: number): bigint {
  const [, whole, fraction = ''] = AMOUNT.exec(text)!;
  return BigInt(whole + fraction.padEnd(places, '0'));
}

/** In nanoseconds, or `NaN`. With no offset it is UTC, so that the machine's time zone cannot change a verdict. */
function instantOf(text: string): bigint | number {
  const [, date, time = '00:00', seconds = '00', fraction = '', hours = '+00', minutes = '00'] = ISO_TIME.exec(text)!;
  const whole = Date.parse(`${date}T${time}:${seconds}${hours}:${minutes}`);
  return Number.isNaN(whole) ? whole : BigInt(whole) * 1_000_000n + BigInt(fraction.padEnd(9, '0').slice(0, 9));
}

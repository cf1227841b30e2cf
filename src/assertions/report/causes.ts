import { isList } from '../../shared/kinds';
import { count, oneLine, quote, shorten } from '../../shared/text';
import type { Failure, FoundCause } from '../causes/failure';
import { ASPECTS, type Aspect, type ExpectedCause } from '../causes/matching/expectation';
import type { CauseMatcher } from '../causes/matching/match';
import { type CausePairing, type CauseQuestion, pairCauses } from '../causes/matching/pair';
import { sortCauses } from '../causes/sort';
import { UNPAIRED, unpaired } from '../pairing/pairing';
import { ANY_ORDER } from '../values/scope';
import { contrast } from './diff';
import { Differences } from './differences';
import type { Page } from './page';
import { describeDivergence, showPath } from './paths';
import { Printer } from './printer';
import type { Secrets } from './secrets';

const EXPECTATIONS_SHOWN = 8;
const CAUSES_SHOWN = 25;

/** The question, and a printer that knows the credentials in the value that was read. */
type Report = CauseQuestion & { readonly printer: Printer };

export function writeCauseReport(page: Page, asked: CauseQuestion, pass: boolean, secrets: Secrets): void {
  const question: Report = { ...asked, printer: new Printer(undefined, secrets) };
  const { found, wanted, isExact } = question;
  // Paired afresh from sorted causes, so that the order they came in cannot decide what is left over.
  const asksForRaw = wanted.some(({ given }) => 'raw' in given);
  // An envelope with no field is only noise to a test that asks for fields alone.
  const showsEnvelopes = !isExact && wanted.some(({ given }) => !('field' in given));
  const wrappers = found.uncounted.filter(({ list, path }) => showsEnvelopes || !list.isEnvelope || path);
  const [causes, uncounted] = [sortCauses(found.causes, asksForRaw), sortCauses(wrappers, asksForRaw)];
  const candidates = isExact ? causes : [...causes, ...uncounted];
  const pairing = pairCauses(question, candidates);
  const missing = unpaired(pairing.rightOf);
  const writeCause = (cause: FoundCause): void => page.line(showCause(cause, question));

  const summary = `${count(wanted.length - missing.length)} of ${count(wanted.length, 'expected cause')} matched.`;
  page.line(`${wanted.length === 0 ? 'Expected no causes.' : summary} ${describeSource(found)}`);
  if (found.success && found.causes.length === 0) page.line(`Body: ${question.printer.print(found.success.body)}`);
  if (pass) {
    const matched = candidates.filter((_, right) => pairing.leftOf[right] !== UNPAIRED);
    page.section('Matched:', matched, CAUSES_SHOWN, writeCause);
    return;
  }
  page.some(missing, EXPECTATIONS_SHOWN, (left) => writeMissing(page, question, pairing, left));
  if (isExact && pairing.leftOf.includes(UNPAIRED)) writeUnexpected(page, question, pairing);
  else page.section('Causes:', causes, CAUSES_SHOWN, writeCause);
  page.section('Wrappers and union branches, which are not counted:', uncounted, 5, writeCause);
  if (missing.length === 0 || causes.length !== 1 || causes[0]!.list.isSummary) return;
  page.gap();
  page.line(
    'Hint: some validators stop at their first error. joi and yup need abortEarly: false, ajv allErrors: true.',
  );
}

function describeSource({ causes, success }: Failure): string {
  if (causes.length === 0) {
    const why = success
      ? `the response is a success (HTTP ${success.status})`
      : 'the value is a success, or nothing was thrown';
    return `Read no causes: ${why}.`;
  }
  const counted = [...new Set(causes.map(({ list }) => list))];
  const sources = [...new Set(counted.map(({ format, at }) => `(${format}) from ${shorten(at, 100)}`))].sort();
  const more = sources.length > 3 ? ` and ${count(sources.length - 3, 'more place')}` : '';
  return `Read ${count(causes.length, 'cause')} ${sources.slice(0, 3).join(', ')}${more}.`;
}

function writeMissing(page: Page, question: Report, pairing: CausePairing, left: number): void {
  const { wanted, matcher } = question;
  const { causes, pools, leftOf } = pairing;
  const one = wanted[left]!;
  const taken = pools[left]!.find((right) => matcher.fits(causes[right]!, one));
  page.gap();
  page.line(`Missing ${page.style.expected(showExpectation(one, question))}`);
  page.indented(() => {
    const cause = taken === undefined ? closestCause(pairing, one, matcher) : causes[taken];
    if (cause === undefined) return;
    page.line(`closest: ${page.style.received(showCause(cause, question))}`);
    if (taken === undefined) writeDisagreements(page, cause, one, question);
    else page.line(`it fits, but was needed by ${showExpectation(wanted[leftOf[taken]!]!, question)}`);
  });
}

function writeUnexpected(page: Page, question: Report, { causes, leftOf }: CausePairing): void {
  const unexpected = unpaired(leftOf);
  // In a long list, the causes that matched would crowd out those that did not.
  const shown = causes.length > CAUSES_SHOWN ? unexpected : [...causes.keys()];
  page.section(`Causes (+ marks the ${count(unexpected.length)} unexpected):`, shown, CAUSES_SHOWN, (right) => {
    const text = showCause(causes[right]!, question);
    page.line(leftOf[right] === UNPAIRED ? page.style.received(`+ ${text}`) : `  ${text}`);
  });
}

/** A cause on one line. Its value is users' data, and so is shown only if the test asked about values. */
function showCause({ path, code, message, value }: FoundCause, { wanted, printer }: Report): string {
  const texts = [code, message].filter((text) => text !== undefined && text !== '');
  const shown = texts.map((text) => oneLine(printer.secrets.mask(String(text)), 160));
  if (wanted.some(({ given }) => 'value' in given)) shown.push(`value: ${printer.print(value, undefined, 60)}`);
  return [path ? showPath(path) : '(no field)', ...shown].join('  ');
}

function showExpectation({ given }: ExpectedCause, { printer }: Report): string {
  const asked = ASPECTS.filter((aspect) => aspect in given);
  const show = (aspect: Aspect): string =>
    printer.print(aspect === 'field' && Array.isArray(given.field) ? showPath(given.field) : given[aspect]);
  return `{ ${asked.map((aspect) => `${aspect}: ${show(aspect)}`).join(', ')} }`;
}

/** The first of the causes that agree most with `wanted`. Its field counts most, and a free cause wins a tie. */
function closestCause(
  { causes, leftOf }: CausePairing,
  wanted: ExpectedCause,
  matcher: CauseMatcher,
): FoundCause | undefined {
  const scores = causes.map((cause, right) => {
    const agreed = ASPECTS.filter((aspect) => matcher.agrees(cause, wanted, aspect));
    return agreed.length + overlap(cause, wanted) + (leftOf[right] === UNPAIRED ? 0.2 : 0);
  });
  return causes[scores.indexOf(scores.reduce((best, score) => Math.max(best, score), 0))];
}

/** From 0 to 1: the share of segments that a field has in common with a pattern. */
function overlap({ path }: FoundCause, { pattern }: ExpectedCause): number {
  if (!path || !isList(pattern)) return 0;
  const known = new Set<unknown>(path);
  return pattern.filter((step) => known.has(step)).length / Math.max(path.length, pattern.length, 1);
}

/** Says how each of field, code, message, value and raw differs, where it does. */
function writeDisagreements(page: Page, cause: FoundCause, wanted: ExpectedCause, { matcher, printer }: Report): void {
  for (const aspect of ASPECTS.filter((one) => !matcher.agrees(cause, wanted, one))) {
    const [actual, expected] = [cause[aspect], wanted.given[aspect]];
    if (aspect === 'value' || aspect === 'raw') {
      page.line(`${aspect} differs:`);
      const change = { actual, expected, scope: ANY_ORDER, path: '' };
      page.indented(() => new Differences(page, matcher.testerFor(aspect).comparison, printer.secrets).write(change));
    } else if (aspect === 'field' && cause.path && wanted.pattern) {
      page.line(`field ${describeDivergence(cause.path, wanted.pattern)}`);
    } else {
      page.line(`${aspect} differs: ${describeText(actual, expected, printer)}`);
    }
  }
}

function describeText(actual: unknown, expected: unknown, printer: Printer): string {
  if (typeof actual !== 'string' || typeof expected !== 'string')
    return `${printer.print(actual)}, expected ${printer.print(expected)}`;
  const [received, wanted] = contrast(quote(printer.secrets.mask(actual)), quote(printer.secrets.mask(expected)));
  return `${received}, expected ${wanted}${actual.includes(expected) ? '. Use a RegExp for a part' : ''}`;
}

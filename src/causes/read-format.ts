import { isError, type Properties } from '../kinds';
import { type CauseList, hasCauses } from './cause';
import { FORMATS } from './formats';

/** What the first format to claim `source` makes of it. */
export function readFormat(source: Properties): CauseList | undefined {
  if (isAggregate(source)) return undefined;
  for (const format of FORMATS) {
    const listing = format(source);
    if (listing && hasCauses(listing)) return listing;
  }
  return undefined;
}

/** Its members are whole errors, each with a format of its own. */
export function isAggregate(source: Properties): boolean {
  return isError(source) && (source.name === 'AggregateError' || source instanceof AggregateError);
}

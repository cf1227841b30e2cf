import { adaptPrinting } from '../checks/forms/printed-forms';
import { matchers } from './matchers';

/** Adapts how each asymmetric form prints, once `expect` has been extended. Their names are those without `to`. */
export function adaptForms(expect: unknown): void {
  for (const name of Object.keys(matchers)) if (!name.startsWith('to')) adaptPrinting(expect, name);
}

import { adaptPrinting } from '../checks/forms/printed-forms';
import { matchers } from './matchers';

/** Changes how each asymmetric form prints. Call it after `expect.extend`. The forms are the matchers without `to`. */
export function adaptForms(expect: unknown): void {
  for (const name of Object.keys(matchers)) if (!name.startsWith('to')) adaptPrinting(expect, name);
}

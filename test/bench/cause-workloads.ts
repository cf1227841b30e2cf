import { causesOf, containsCauses, hasExactCauses } from 'orderless';
import { times } from '../support/values';

const fault = (n) => ({ field: `items[${n}].qty`, message: `Item ${n} is sold out` });

/** Each gives the work for that many lists, causes or expectations. */
export const causeWorkloads = {
  'a body with that many lists of causes': (size) => {
    const body = Object.fromEntries(
      times(size, (n) => (n % 2 ? [`row${n}Errors`, [fault(n)]] : [`row${n}`, { errors: [fault(n)] }])),
    );
    return () => causesOf(body).length === size;
  },
  'hasExactCauses, different wildcards': (size) => {
    const [causes, wanted] = [times(size, fault), times(size, (n) => `items[${n}].*`)];
    return () => hasExactCauses(causes, wanted);
  },
  'absent fields, and errors that have none': (size) => {
    const error = new AggregateError(
      times(size, (id) => Object.assign(new Error(`Job ${id} failed`), { meta: { id } })),
    );
    const wanted = times(size, (n) => `field${n}`);
    return () => !containsCauses(error, wanted);
  },
};

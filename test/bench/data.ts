import { random, shuffle } from '../support/random';
import { times } from '../support/values';

const REASONS = ['FieldValueInvalid', 'FieldValueRequired', 'FieldValueDuplicate', 'FieldValueNotSupported'];

/** A flat object of three strings, where `field` is its id. */
export const cause = (i) => ({
  reason: REASONS[i % REASONS.length],
  message: `Invalid value: "${i}": must be less than or equal to the limit`,
  field: `spec.containers[${i}].image`,
});

/** Three strings of which each takes at most 50 values, so that only all three together tell rows apart. */
export const cell = (i) => ({
  zone: `zone-${i % 50}`,
  rack: `rack-${Math.floor(i / 50) % 50}`,
  slot: `slot-${Math.floor(i / 2500)}`,
});

export const nested = (i) => ({
  id: i,
  tags: times(4, (k) => `tag-${(i + k) % 97}`),
  ports: times(3, (k) => ({ name: `port-${k}`, port: 8000 + ((i + k) % 1000) })),
});

/** Through JSON, so that no string is shared between two copies or has its hash cached, as with data off the wire. */
export const fresh = (value) => JSON.parse(JSON.stringify(value));

const next = random(1);
export const shuffled = (items) => shuffle(items, next);

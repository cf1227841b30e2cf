import { z } from 'zod';
import { causesOf } from '../../src/assertions/index';

export const GOOD = { email: 'a@example.com', items: [{ qty: 1 }, { qty: 2 }] };
export const BAD = { email: 'x', items: [{ qty: 1 }, { qty: 0 }] };
export const FAULTS = ['email', 'items[1].qty'];

export const Order = z.object({ email: z.email(), items: z.array(z.object({ qty: z.coerce.number().min(1) })) });
/** It also has a fault of the whole. */
export const Refined = Order.refine(({ items }) => items.every(({ qty }) => qty > 0), 'must match');

export const fields = (held) => causesOf(held).map(({ field }) => field);
export const rows = (held) => causesOf(held).map(({ field, code, message }) => [field, code, message]);
export const caught = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );

import { initTRPC, TRPCError } from '@trpc/server';
import * as v from 'valibot';
import { z } from 'zod';
import { Order } from './orders';

/** A tRPC router for orders. `zodError`, if given, formats zod's error for the client. */
export function orderRouter({ transformer, zodError }) {
  const { router, procedure } = initTRPC.create({
    transformer,
    errorFormatter: ({ shape, error }) => ({
      ...shape,
      data: { ...shape.data, zodError: error.cause instanceof z.ZodError ? zodError?.(error.cause) : null },
    }),
  });
  return router({
    order: procedure.input(Order).mutation(() => 'placed'),
    withValibot: procedure.input(v.object({ email: v.pipe(v.string(), v.email()) })).mutation(() => 1),
    missing: procedure.mutation(() => Promise.reject(new TRPCError({ code: 'NOT_FOUND', message: 'No such order' }))),
  });
}

import { expect } from 'vitest';

export const never = () => new Promise(() => {});

export const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

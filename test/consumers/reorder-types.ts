// Only compiled, never run.
import * as plain from 'orderless/reorder';
import * as jest from 'orderless/reorder/jest';
import * as vitest from 'orderless/reorder/vitest';

export const alike: Omit<typeof plain, 'default'>[] = [jest, vitest];

export const undo: () => void = plain.reorderRows({}, { ignore: ['id', /a/], onReorder: ({ id }) => id.length });
export const resume: () => void = plain.pauseReordering();
export const numbers: number[] = plain.reordered([1, 2], 'numbers');
export const length: Promise<number> = plain.reorderCalls(async (name: string) => name.length)('ann');

// @ts-expect-error: an unknown option
plain.reorderRows({}, { ignored: [] });
// @ts-expect-error: the items keep their type
export const names: string[] = plain.reordered([1, 2]);
// @ts-expect-error: the parameters keep their types
plain.reorderCalls(async (name: string) => name)(1);

/** `NoInfer`, for TypeScript before 5.4 too. */
export type NotInferred<T> = [T][T extends unknown ? 0 : never];

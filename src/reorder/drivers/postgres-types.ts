/** `real`, `double precision` and `record`, and arrays of them. */
const ROUNDED_TYPES = new Set([700, 701, 2249, 1021, 1022, 2287]);

/**
 * Whether PostgreSQL may send different values of a type as the same text. It rounds floats if `extra_float_digits` is
 * below 1, and does not tell a client what that is set to.
 */
export function mayBeRounded(type: number): boolean {
  return ROUNDED_TYPES.has(type);
}

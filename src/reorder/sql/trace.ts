// What is known of a value while the query is being read: which lists it holds, and where.

export interface Trace {
  /** The value is itself a list that may be reordered. */
  isFree: boolean;
  /** Of each item, if the value is a list. */
  items?: Trace | undefined;
  /** Of what is under each key or index, if the value is an object or a row written as an array. */
  fields?: ReadonlyMap<string | number, Trace> | undefined;
}

/** A trace once the whole query has been read: where the lists that may be reordered are in a value. */
export type Shape = Readonly<Trace>;

/** Makes the lists in a value stay as they are, since something else in the result depends on their order. */
export function pin(trace: Trace | undefined): void {
  if (!trace) return;
  const { items, fields } = trace;
  trace.isFree = false;
  trace.items = trace.fields = undefined;
  pin(items);
  fields?.forEach(pin);
}

/** The trace of an object or a row. If a key is repeated, neither of its values is followed. */
export function traceOfFields(entries: readonly (readonly [string | number, Trace | undefined])[]): Trace | undefined {
  const fields = new Map<string | number, Trace>();
  const seen = new Set<string | number>();
  for (const [key, trace] of entries) {
    if (seen.has(key)) [trace, fields.get(key)].forEach(pin);
    else if (trace) fields.set(key, trace);
    seen.add(key);
  }
  return fields.size > 0 ? { isFree: false, fields } : undefined;
}

/** Drops the parts that lead to no free list. */
export function shapeOf(trace: Trace | undefined): Shape | undefined {
  if (!trace) return undefined;
  const items = shapeOf(trace.items);
  const fields = new Map<string | number, Shape>();
  for (const [key, field] of trace.fields ?? []) {
    const shape = shapeOf(field);
    if (shape) fields.set(key, shape);
  }
  if (fields.size > 0) return { isFree: false, fields };
  return trace.isFree || items ? { isFree: trace.isFree, items } : undefined;
}

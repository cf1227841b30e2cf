export { default as statuses } from '../data/kubernetes-statuses.json';

export const times = (size, make) => Array.from({ length: size }, (_, index) => make(index));
export const where = (asymmetricMatch) => ({ asymmetricMatch });
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export function loop(id) {
  const node = { id };
  node.self = node;
  return node;
}

export function nest(depth, leaf = 1, wrap = (inner) => [inner]) {
  let value = leaf;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

/** 2 ** levels leaves, in `levels` objects. */
export const doubled = (levels, leaf = 1) => nest(levels, [leaf], (inner) => [inner, inner]);

/** A parent and its children, which each point back to it. */
export function family(size, name = 'root') {
  const parent = { name };
  parent.children = times(size, (id) => ({ id, parent }));
  return parent;
}

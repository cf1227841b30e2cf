export { pauseReordering } from './pause-reordering';
export { reorderCalls } from './reorder-calls';
export { reorderRows } from './reorder-rows';
export { reordered } from './reordered';

import type { Properties } from '../../../shared/kinds';
import { compareText } from '../../../shared/text';

type Labels = (node: Properties) => readonly [name: unknown, text: unknown];

/**
 * A DOM node's markup with attributes sorted by name, or `undefined` for any other object. With the default `labels` it
 * must not change: see outline.ts.
 */
export function markupKey(
  node: Properties,
  labels: Labels = (one) => [one.nodeName, one.nodeValue],
): string | undefined {
  return typeof node.nodeType === 'number' && typeof node.isEqualNode === 'function' ? keyOf(node, labels) : undefined;
}

function keyOf(node: Properties, labels: Labels): string {
  const { nodeType, localName } = node;
  const [nodeName, nodeValue] = labels(node);
  const text = String(nodeValue ?? '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  if (nodeType === 2) return `${nodeName}="${text.replaceAll('"', '&quot;')}"`;
  if (nodeType === 7) return `<?${nodeName} ${text}?>`;
  if (nodeType === 8) return `<!--${text.replaceAll('>', '&gt;')}-->`;
  if (nodeType === 10) return `<!DOCTYPE ${[nodeName, node.publicId, node.systemId].join(' ').trim()}>`;
  const keysOfAll = (nodes: unknown): string[] =>
    Array.from((nodes ?? []) as Iterable<Properties>, (inner) => keyOf(inner, labels));
  const parent = (localName === 'template' ? (node.content ?? node) : node) as Properties;
  const inside = keysOfAll(parent.childNodes).join('');
  if (nodeType !== 1) return text + inside;
  return `<${[localName, ...keysOfAll(node.attributes).sort(compareText)].join(' ')}>${inside}</${localName}>`;
}

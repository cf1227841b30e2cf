import type { Properties } from '../../../shared/kinds';
import { compareText } from '../../../shared/text';

/** The text that a DOM node is sorted by, or `undefined` for any other object. It must not change: see outline.ts. */
export function markupKey(value: Properties): string | undefined {
  return typeof value.nodeType === 'number' && typeof value.isEqualNode === 'function' ? keyOf(value) : undefined;
}

function keyOf(node: Properties): string {
  const { nodeType, nodeName, localName } = node;
  const text = String(node.nodeValue ?? '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  if (nodeType === 2) return `${nodeName}="${text.replaceAll('"', '&quot;')}"`;
  if (nodeType === 7) return `<?${nodeName} ${text}?>`;
  if (nodeType === 8) return `<!--${text.replaceAll('>', '&gt;')}-->`;
  if (nodeType === 10) return `<!DOCTYPE ${[nodeName, node.publicId, node.systemId].join(' ').trim()}>`;
  const parent = (localName === 'template' ? (node.content ?? node) : node) as Properties;
  const inside = keysOfAll(parent.childNodes).join('');
  if (nodeType !== 1) return text + inside;
  return `<${[localName, ...keysOfAll(node.attributes).sort(compareText)].join(' ')}>${inside}</${localName}>`;
}

function keysOfAll(nodes: unknown): string[] {
  return Array.from((nodes ?? []) as Iterable<Properties>, keyOf);
}

import type { Properties } from '../../../shared/kinds';
import { compareText } from '../../../shared/text';
import type { Kind } from '../content';
import { tagged } from './built-ins';

interface DomNode {
  readonly nodeType: number;
  readonly nodeName: string;
  readonly nodeValue: string | null;
  readonly localName?: string;
  readonly name?: string;
  readonly value?: string;
  readonly target?: string;
  readonly attributes?: Iterable<DomNode>;
  readonly childNodes?: Iterable<DomNode>;
  readonly content?: DomNode;
  readonly publicId?: string;
  readonly systemId?: string;
}

export const domNode: Kind = (value: Properties, tag) => {
  if (typeof value.nodeType !== 'number' || typeof value.isEqualNode !== 'function') return undefined;
  return { tag, atom: tagged(tag, markupOf(value as unknown as DomNode)), hasFields: true };
};

/**
 * A node's markup, with attributes sorted by name. `outerHTML` keeps their original order, and only elements have it.
 */
function markupOf(node: DomNode): string {
  const { nodeType, nodeName, nodeValue, localName } = node;
  // A template's children are in its `content`.
  const parent = localName === 'template' ? (node.content ?? node) : node;
  const inside = (): string => Array.from(parent.childNodes ?? [], markupOf).join('');
  // happy-dom gives an attribute no `nodeName` or `nodeValue`.
  const text = ((nodeType === 2 ? node.value : nodeValue) ?? '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  switch (nodeType) {
    case 1: {
      const attributes = Array.from(node.attributes ?? [], markupOf).sort(compareText);
      return `<${[localName, ...attributes].join(' ')}>${inside()}</${localName}>`;
    }
    case 2:
      return `${node.name}="${text.replaceAll('"', '&quot;')}"`;
    case 7:
      return `<?${node.target} ${text}?>`;
    case 8:
      return `<!--${text.replaceAll('>', '&gt;')}-->`;
    case 10:
      return `<!DOCTYPE ${[nodeName, node.publicId, node.systemId].join(' ').trim()}>`;
    default:
      return text + inside();
  }
}

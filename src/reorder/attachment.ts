// Keeps each driver patched once, however often it is given, for as long as any call of `reorderRows` is not undone.
import type { CallSite } from './call-site';
import type { Found, Hooks } from './drivers/driver';
import { finder } from './finder';
import type { Order } from './order';
import { type Move, type Reordering, reasonOf, type Subject } from './reordering';
import { isPaused, state } from './state';

/** What one call of `reorderRows` asked for. */
export interface Settings {
  readonly order: Order;
  readonly ignore: readonly (string | RegExp)[];
  readonly onReorder: ((reordering: Reordering) => void) | undefined;
}

/** The attachment is kept on the driver, where every copy of this module finds it. */
const KEY = Symbol.for('orderless.reorder.attachment.2');

function isIgnored(ignore: Settings['ignore'], id: string, text: string): boolean {
  // Unlike `test`, `search` keeps no position in a global RegExp.
  return ignore.some((entry) =>
    typeof entry === 'string' ? entry === id || text.includes(entry) : text.search(entry) >= 0,
  );
}

class Attachment implements Hooks {
  /** That of the test file whose settings these are. */
  state = state;
  settings: readonly Settings[] = [];
  private ignore: Settings['ignore'] = [];
  private readonly undoers: (() => void)[];

  constructor(private readonly driver: Found) {
    this.undoers = driver.patch(this);
    Object.defineProperty(driver.anchor, KEY, { value: this, configurable: true });
  }

  use(settings: readonly Settings[]): void {
    this.settings = settings;
    this.ignore = [...(finder?.ignore ?? []), ...settings.flatMap(({ ignore }) => ignore)];
  }

  isOn(): boolean {
    if (isPaused()) return false;
    finder?.reach(this.driver.name);
    return finder !== undefined || this.settings.length > 0;
  }

  orderFor({ id }: Subject, text: string): Order | undefined {
    if (!this.isOn() || (this.ignore.length > 0 && isIgnored(this.ignore, id, text))) return undefined;
    return finder ? finder.orderOf(id) : this.settings.at(-1)!.order;
  }

  report({ id, source }: Subject, moves: readonly Move[], site: CallSite): void {
    finder?.moved({ id, source }, moves);
    state.log?.add({ id, source, moves, site });
    for (const { onReorder } of this.settings) onReorder?.({ id, source, reason: reasonOf(moves) });
  }

  detach(): void {
    this.settings = [];
    for (const undo of this.undoers) undo();
    Reflect.deleteProperty(this.driver.anchor, KEY);
  }
}

/** The attachment for this test file. Jest gives each file new globals, but shares native modules between them. */
function attachmentFor(found: Found, existing: Attachment | undefined): Attachment {
  if (existing?.state === state) return existing;
  // The finder's patch must stay for all the files.
  if (existing && finder) return Object.assign(existing, { state, settings: [] });
  existing?.detach();
  return new Attachment(found);
}

/** Returns a function that takes these settings back. */
export function register(found: Found, settings: Settings): () => void {
  const existing: Attachment | undefined = Object.getOwnPropertyDescriptor(found.anchor, KEY)?.value;
  // The finder hands over a driver each time it is loaded, with no options, and must not displace the project's.
  if (existing && finder && settings.ignore.length === 0 && !settings.onReorder) return () => {};
  const attachment = attachmentFor(found, existing);
  attachment.use([...attachment.settings, settings]);
  return () => {
    if (!attachment.settings.includes(settings)) return;
    attachment.use(attachment.settings.filter((other) => other !== settings));
    if (attachment.settings.length === 0 && !finder) attachment.detach();
  };
}

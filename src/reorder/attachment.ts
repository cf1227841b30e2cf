// Keeps each driver patched once, however often it is given, for as long as any call of `reorderRows` is not undone.
import type { Found, Hooks } from './drivers/driver';
import { SentQuery, type Settings } from './sent-query';
import { PlanCache } from './sql/plan-cache';
import { isPaused, type State, state } from './state';

interface Attachment {
  readonly state: State;
  readonly settings: Settings[];
  detach(): void;
}

/** The attachment is kept on the driver, where every copy of this module finds it. */
const KEY = Symbol.for('orderless.reorder.attachment.1');

function attach({ dialect, anchor, patch }: Found): Attachment {
  const settings: Settings[] = [];
  const cache = new PlanCache(dialect);
  const isOn = (): boolean => settings.length > 0 && !isPaused();
  function watch(text: unknown): SentQuery | undefined {
    if (typeof text !== 'string' || !isOn()) return undefined;
    const plan = cache.get(text);
    return plan ? new SentQuery(text, plan, settings) : undefined;
  }
  const hooks: Hooks = {
    isOn,
    isRecording: () => state.log !== undefined,
    watch,
    announce(text) {
      if (state.log) watch(text)?.announce();
    },
  };
  const undoers = patch(hooks);
  const attachment: Attachment = {
    state,
    settings,
    detach() {
      settings.length = 0;
      for (const undo of undoers) undo();
      Reflect.deleteProperty(anchor, KEY);
    },
  };
  Object.defineProperty(anchor, KEY, { value: attachment, configurable: true });
  return attachment;
}

/** Returns a function that takes these settings back. */
export function register(found: Found, settings: Settings): () => void {
  const existing: Attachment | undefined = Object.getOwnPropertyDescriptor(found.anchor, KEY)?.value;
  // Jest gives each test file new globals, but shares native modules. What an earlier file left on one is replaced.
  if (existing && existing.state !== state) existing.detach();
  const attachment = existing?.state === state ? existing : attach(found);
  attachment.settings.push(settings);
  return () => {
    const at = attachment.settings.indexOf(settings);
    if (at < 0) return;
    attachment.settings.splice(at, 1);
    if (attachment.settings.length === 0) attachment.detach();
  };
}

// Follows each query of the driver to its result, and reorders that by the query's plan.
import type { Properties } from '../../shared/kinds';
import type { CallSite } from '../call-site';
import type { Hooks } from '../drivers/driver';
import { propertyOf } from '../drivers/insides';
import { finder } from '../finder';
import { idOf } from '../hash';
import type { Subject } from '../reordering';
import { moveRows } from '../results/move-rows';
import { cutTo, type Page, treatmentOf } from '../results/page';
import type { Reader } from '../results/result';
import { state } from '../state';
import { type Batch, type Bson, batchOf, type Document, documentsIn, keysIn } from './documents';
import type { Plan } from './plan';
import type { Cursor, Query } from './queries';

export interface Client {
  readonly topology?: { isConnected(): boolean };
  db(name: string): { listCollections(filter: object): { toArray(): Promise<Properties[]> } };
}

interface Namespace {
  readonly db: string;
  readonly collection?: string;
}

export interface LiveCursor extends Cursor {
  readonly client: Client;
  readonly namespace: Namespace;
  /** The server has no more batches. */
  readonly isDead: boolean;
  documents: object;
  fetchBatch(): Promise<void>;
}

interface Sent extends Subject, CallSite {
  readonly client: Client;
  readonly namespace: Namespace;
  readonly keys: Plan['keys'];
}

async function lookUp(client: Client, db: string, name: string): Promise<boolean> {
  const infos = await client.db(db).listCollections({ name }).toArray();
  return infos.every((info) => info.type === 'collection' && !propertyOf(info, 'options', 'capped'));
}

export class MongoWatcher {
  /** For each client and collection, whether that is an ordinary one. The query does not show it. */
  private ordinary = new WeakMap<Client, Map<string, Promise<boolean>>>();

  constructor(
    private readonly hooks: Hooks,
    private readonly bson: Bson,
  ) {}

  forgetCollections(): void {
    this.ordinary = new WeakMap();
  }

  watch(client: Client, namespace: Namespace, call: string, { keys }: Plan): Sent {
    const source = `${namespace.collection ?? 'db'}.${call}`;
    const id = idOf(source);
    finder?.here()?.(id);
    return { id, source, client, namespace, keys, trace: state.log?.traceFor(id) };
  }

  /** `keysOf` is called only if the rows may move. */
  async reorder(
    sent: Sent,
    rows: unknown[],
    keysOf: (keys: readonly string[]) => Reader[],
    page?: Page,
  ): Promise<void> {
    if (rows.length < 2 || !this.hooks.isOn()) return;
    const order = this.hooks.orderFor(sent, sent.source);
    const { keys } = sent;
    if (!order || typeof keys === 'string') return finder?.leftAlone(sent, order ? String(keys) : 'it is ignored');
    const isOrdinary = await this.isOrdinary(sent).catch(() => false);
    if (!isOrdinary) return finder?.leftAlone(sent, 'it may read a view or a capped collection');
    const moves = moveRows(rows, keysOf(keys), order, sent.id, page);
    if (moves.length > 0) this.hooks.report(sent, moves, sent);
  }

  /** `start` sends the query, and gives the cursor its first batch. */
  async follow(cursor: LiveCursor, { call, plan, widened }: Query, start: () => Promise<void>): Promise<void> {
    const sent = this.watch(cursor.client, cursor.namespace, call, plan);
    const order = plan.page && this.hooks.orderFor(sent, sent.source);
    const treatment = order && treatmentOf(plan.page!, order);
    const page = treatment === 'widen' && (await this.isOrdinary(sent)) ? plan.page : undefined;
    if (treatment === 'keep') return start();

    const changes = page ? widened(page) : {};
    const asWritten = Object.fromEntries(Object.keys(changes).map((key) => [key, propertyOf(cursor, key)]));
    let documents: Document[];
    let isWhole: boolean;
    try {
      Object.assign(cursor, changes);
      await start();
      isWhole = cursor.isDead;
      if (!page && typeof plan.keys === 'string' && !finder) return;
      if (!page && !isWhole) return finder?.leftAlone(sent, 'it came in several batches');
      documents = documentsIn(cursor.documents as Batch);
      // Large documents come in several batches all the same, and the page must be cut from all of them.
      while (!cursor.isDead) {
        await cursor.fetchBatch();
        documents = documents.concat(documentsIn(cursor.documents as Batch));
      }
    } finally {
      Object.assign(cursor, asWritten);
    }
    if (documents.length < 2 && !page) return;
    try {
      if (isWhole) await this.reorder(sent, documents, (keys) => keysIn(documents, keys, this.bson), page);
    } finally {
      if (page) cutTo(documents, page);
      cursor.documents = batchOf(documents);
    }
  }

  /** It throws if the client cannot connect, since only a client's first command gets the true error. */
  private async isOrdinary({ client, namespace: { db, collection } }: Sent): Promise<boolean> {
    if (!collection || collection.startsWith('system.') || ['admin', 'config', 'local'].includes(db)) return false;
    const known = this.ordinary.get(client) ?? new Map<string, Promise<boolean>>();
    this.ordinary.set(client, known);
    const key = `${db}.${collection}`;
    if (!known.has(key)) known.set(key, lookUp(client, db, collection));
    return known.get(key)!.catch((error: unknown) => {
      if (client.topology?.isConnected()) return false;
      known.delete(key);
      throw error;
    });
  }
}

import { isList } from '../../shared/kinds';
import { patch } from '../../shared/patch';
import type { Bson } from '../mongodb/documents';
import { planWith, readAggregate, readFind } from '../mongodb/queries';
import { shapeOf } from '../mongodb/source';
import { type Client, type LiveCursor, MongoWatcher } from '../mongodb/watcher';
import type { Driver } from './driver';
import { hasMethods, ownerOf, propertyOf } from './insides';

interface Collection {
  readonly client: Client;
  readonly dbName: string;
  readonly collectionName: string;
}

/** `find`, `findOne` and `aggregate` all start in the cursor's `cursorInit`, which is private. Mongoose has its own copy. */
export const mongodb: Driver = (given) => {
  const driver = (propertyOf(given, 'mongo') ?? given) as Record<'FindCursor' | 'AggregationCursor', new () => object>;
  if (!hasMethods(driver, 'MongoClient', 'Collection')) return undefined;
  const ownerIn = (name: string, ...methods: [string, ...string[]]): object =>
    ownerOf('mongodb', propertyOf(driver, name, 'prototype'), ...methods);
  const cursors = ownerIn('AbstractCursor', 'cursorInit', 'fetchBatch');
  const [collections, databases] = [ownerIn('Collection', 'distinct'), ownerIn('Db', 'createCollection')];
  return {
    name: 'mongodb',
    anchor: cursors,
    patch(hooks) {
      const watcher = new MongoWatcher(hooks, propertyOf(driver, 'BSON') as Bson);
      /** Such a method may put a view or a capped collection under a name. */
      const forgetAfter = (target: object, name: string): (() => void) =>
        patch(target, name, function (change, args) {
          return (change.apply(this, args) as Promise<unknown>).finally(() => watcher.forgetCollections());
        });
      return [
        patch<LiveCursor>(cursors, 'cursorInit', function (cursorInit) {
          const start = (): Promise<void> => cursorInit.call(this) as Promise<void>;
          const read =
            this instanceof driver.FindCursor ? readFind : this instanceof driver.AggregationCursor && readAggregate;
          return read && hooks.isOn() ? watcher.follow(this, read(this), start) : start();
        }),
        patch<Collection>(collections, 'distinct', async function (distinct, args) {
          if (!hooks.isOn()) return distinct.apply(this, args);
          const [key, filter = {}, options] = args;
          const namespace = { db: this.dbName, collection: this.collectionName };
          const sent = watcher.watch(
            this.client,
            namespace,
            `distinct(${key}, ${shapeOf(filter)})`,
            planWith(Object(options), { $match: filter }),
          );
          const values = await distinct.apply(this, args);
          if (isList(values)) await watcher.reorder(sent, values as unknown[], () => []);
          return values;
        }),
        ...['createCollection', 'command', 'renameCollection'].map((name) => forgetAfter(databases, name)),
        forgetAfter(collections, 'rename'),
      ];
    },
  };
};

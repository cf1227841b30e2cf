import version8 from 'mongodb';
import version6 from 'mongodb6';
import mongoose from 'mongoose';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { reorderRows } from '../../src/reorder';
import { reorderDuringTest, setOrder, whilePaused } from '../reorder/support/reordering';
import { chooser, random } from '../support/random';
import { newMongoUrl } from './new-database';

const idsOf = (documents) => documents.map(({ _id }) => _id).join('');

describe.each([
  ['mongodb 8', version8, version8],
  ['mongodb 6', version6, version6],
  ["Mongoose's copy", mongoose, mongoose.mongo],
])('%s', async (_, handed, driver) => {
  const client = await driver.MongoClient.connect(newMongoUrl(), { monitorCommands: true });
  afterAll(() => client.close());
  const db = client.db();
  const t = db.collection('t');
  const big = (digits) => driver.Long.fromString(digits);
  const DOCUMENTS = [
    { _id: 1, grp: 1, tags: ['x', 'y'], at: { day: 1 }, big: big('9007199254740992'), text: 'one' },
    { _id: 2, grp: 1, tags: ['x', 'y'], at: { day: 1 }, big: big('9007199254740993'), text: 'one' },
    { _id: 3, grp: 2, tags: ['y'], at: { day: 2 }, big: big('9007199254740994'), text: 'one' },
    { _id: 4, grp: 2, tags: ['z'], at: { day: 3 }, big: big('9007199254740995'), text: 'one' },
  ];
  await t.insertMany(DOCUMENTS);
  await t.createIndex({ text: 'text' });
  async function cappedCopy(name) {
    const collection = await db.createCollection(name, { capped: true, size: 9999 });
    await collection.insertMany(DOCUMENTS);
    return collection;
  }
  await cappedCopy('capped');
  await db.createCollection('view', { viewOn: 't', pipeline: [{ $sort: { _id: 1 } }] });

  test.each([
    ['t.find({ grp: { $in: [?] } })', () => t.find({ grp: { $in: [1, 2] } }), '4321', 'unordered'],
    ['t.find({}).sort({ grp: 1 })', () => t.find().sort('grp').project({ grp: 1 }), '2143', 'tied'],
    [
      't.find({}).sort({ at.day: 1 })',
      () => t.find({}, { sort: { 'at.day': 1 }, projection: { tags: 0 } }),
      '2134',
      'tied',
    ],
    ['t.find({}).sort({ tags: 1 })', () => t.find().sort({ tags: 1 }), '2134', 'tied'],
    ['t.find({}).limit(?)', () => t.find().limit(3).batchSize(1), '432', 'picked'],
    ['t.aggregate([{ $match: { text: ? } }])', () => t.aggregate([{ $match: { text: 'one' } }]), '4321', 'unordered'],
    [
      't.aggregate([{ $sort: { grp: 1 } }, { $set: { n: ? } }])',
      () => t.aggregate([{ $sort: { grp: 1 } }, { $set: { n: 1 } }]),
      '2143',
      'tied',
    ],
    [
      't.aggregate([{ $skip: ? }, { $limit: ? }, { $unset: ? }])',
      () => t.aggregate([{ $skip: 0 }, { $limit: 1 }, { $unset: 'tags' }]),
      '4',
      'picked',
    ],
    [
      't.aggregate([{ $set: { n: { $divide: [?] } } }, { $limit: ? }])',
      () => t.aggregate([{ $set: { n: { $divide: [1, '$grp'] } } }, { $limit: 2 }]),
      '21',
      'unordered',
    ],
  ])('%s is reordered', async (source, open, wanted, reason) => {
    const told = reorderDuringTest(handed);
    expect(idsOf(await open().toArray())).toBe(wanted);
    expect(told).toEqual([{ id: expect.stringMatching(/^[\da-f]{8}$/), source, reason }]);
  });

  test('findOne picks, distinct moves, and a stored array stays', async () => {
    const told = reorderDuringTest(handed);
    expect([await t.findOne({ grp: 1 }), await t.distinct('grp'), await t.countDocuments({}, { limit: 3 })]).toEqual([
      DOCUMENTS[1],
      [2, 1],
      3,
    ]);
    expect(told.map(({ source }) => source)).toEqual(['t.findOne({ grp: ? })', 't.distinct(grp, {})']);
  });

  test('each way to read a cursor gives the page, and leaves the cursor as it was written', async () => {
    reorderDuringTest(handed);
    const cursor = t.find().limit(2);
    const seen = [await cursor.hasNext(), cursor.bufferedCount()];
    for await (const { _id } of cursor) seen.push(_id);
    expect(seen).toEqual([true, 2, 4, 3]);
    expect(
      await whilePaused(() =>
        cursor
          .clone()
          .map(({ _id }) => _id)
          .toArray(),
      ),
    ).toEqual([1, 2]);
    expect(
      idsOf((await t.find({}, { raw: true, limit: 1 }).toArray()).map((raw) => driver.BSON.deserialize(raw))),
    ).toBe('4');
  });

  test('a page is picked before a $lookup, $sortByCount stays sorted, and a rewound cursor starts again', async () => {
    reorderDuringTest(handed);
    const $lookup = { from: 't', localField: 'grp', foreignField: '_id', as: 'owners' };
    expect(await t.aggregate([{ $limit: 1 }, { $lookup }]).toArray()).toEqual([
      { ...DOCUMENTS[3], owners: [DOCUMENTS[1]] },
    ]);
    const counted = await t.aggregate([{ $sortByCount: '$at.day' }]).toArray();
    expect(counted.map(({ count }) => count)).toEqual([2, 1, 1]);
    const cursor = t.find().limit(2);
    await cursor.next();
    cursor.rewind();
    expect(idsOf(await cursor.toArray())).toBe('43');
  });

  test.each(
    Object.entries({
      $natural: () => t.find().sort({ $natural: 1 }),
      hint: () => t.find().hint({ _id: 1 }).limit(2),
      $text: () => t.find({ $text: { $search: 'one' } }),
      'a capped collection': () => db.collection('capped').find().limit(2),
      'a view': () => db.collection('view').find(),
      'several batches': () => t.find().batchSize(2),
      'a key that is not shown': () => t.find().sort({ grp: 1 }).project({ tags: 1 }),
      'a key that is written over': () =>
        t
          .find()
          .sort({ grp: 1 })
          .project({ grp: { $literal: 1 } }),
      'integers that would round alike': () => t.find().sort({ big: 1 }),
      'a projection that is an instance': () =>
        t
          .find()
          .sort({ grp: 1 })
          .project(
            new (class {
              tags = 1;
            })(),
          ),
      'a key that is an item of a list': () => t.find().sort({ 'tags.0': 1 }).project({ 'tags.0': 1 }),
      $unwind: () => t.aggregate([{ $unwind: '$tags' }]),
      'a sort of what is sorted': () => t.aggregate([{ $sort: { _id: 1 } }, { $sort: { text: 1 } }]),
      'a later page': () => t.find().skip(1).limit(2),
      indexes: () => t.listIndexes(),
    }),
  )('it leaves alone %s', async (_, open) => {
    const told = reorderDuringTest(handed);
    expect([await open().toArray(), told]).toEqual([await whilePaused(() => open().toArray()), []]);
  });

  test('a query is sent once, its collection is looked up once, and a write is not touched', async () => {
    reorderDuringTest(handed);
    const sent = [];
    const listener = ({ commandName, command }) => sent.push(`${commandName} ${command.limit ?? ''}`.trim());
    client.on('commandStarted', listener);
    onTestFinished(() => client.off('commandStarted', listener));
    await t.findOne();
    await t.find().limit(2).toArray();
    expect((await t.findOneAndUpdate({}, { $set: { text: 'one' } }))._id).toBe(1);
    expect(sent).toEqual(['listCollections', 'find 101', 'find 102', 'findAndModify']);
  });

  test.each(
    Object.entries({
      command: (name) => db.command({ convertToCapped: name, size: 9999 }),
      rename: (name, capped) => capped.rename(name, { dropTarget: true }),
      renameCollection: (name, capped) => db.renameCollection(capped.collectionName, name, { dropTarget: true }),
    }),
  )('a collection that `%s` has made capped is left alone', async (name, cap) => {
    reorderDuringTest(handed);
    const [collection, capped] = [db.collection(name), await cappedCopy(`${name} copy`)];
    await collection.insertMany(DOCUMENTS);
    expect(idsOf(await collection.find().toArray())).toBe('4321');
    await cap(name, capped);
    expect(idsOf(await collection.find().toArray())).toBe('1234');
  });

  test('a client that cannot connect fails as it would have', async () => {
    async function errorOf() {
      const refused = new driver.MongoClient(newMongoUrl(), { replicaSet: 'none', serverSelectionTimeoutMS: 200 });
      onTestFinished(() => refused.close());
      return (
        await refused
          .db()
          .collection('t')
          .findOne()
          .catch((error) => error)
      ).name;
    }
    expect(await errorOf()).toBe('MongoServerSelectionError');
    reorderDuringTest(handed);
    expect(await errorOf()).toBe('MongoServerSelectionError');
  });

  test('the first query of a client that has yet to connect picks', async () => {
    reorderDuringTest(handed);
    const lazy = new driver.MongoClient(newMongoUrl());
    onTestFinished(() => lazy.close());
    expect((await lazy.db(db.databaseName).collection('t').findOne())._id).toBe(4);
  });

  test('a key that cannot be written as BSON again ties with none', async () => {
    const odd = db.collection('odd');
    await odd.insertMany([1, 2, 3].map((_id) => ({ _id, key: new Map([['_bsontype', `type ${_id}`]]) })));
    reorderDuringTest(handed);
    expect(idsOf(await odd.find().sort({ key: 1 }).toArray())).toBe('123');
  });

  test('a batch may have more documents than a call may have arguments', async () => {
    const many = db.collection('many');
    await many.insertMany(Array.from({ length: 150_000 }, (_, _id) => ({ _id })));
    reorderDuringTest(handed);
    expect(await many.find().limit(200_000).next()).toEqual({ _id: 149_999 });
  });

  test('a page of large documents is cut from several batches', async () => {
    const large = db.collection('large');
    await large.insertMany([1, 2, 3, 4, 5].map((_id) => ({ _id, text: 'x'.repeat(7e6) })));
    setOrder('1');
    reorderDuringTest(handed);
    expect(idsOf(await large.find().skip(1).limit(3).toArray())).toBe('234');
  });

  test('for generated queries, a page is a slice of some order that is allowed', async () => {
    const next = random(2);
    const choose = chooser(next);
    const p = db.collection('p');
    await p.insertMany(
      Array.from({ length: 260 }, (_, _id) => ({ _id, a: choose([0, 1, 2, null]), b: Math.floor(next() * 40) })),
    );
    setOrder('3');
    const told = reorderDuringTest(handed);
    for (let left = 60; left > 0; left--) {
      const sort = Object.fromEntries(
        choose([['a'], ['b'], ['a', 'b'], ['b', '_id']]).map((key) => [key, choose([1, -1])]),
      );
      const [skip, limit] = [choose([0, 0, 3, 120]), choose([1, 2, 30, 400])];
      const keysOf = (document) => Object.keys(sort).map((key) => document[key]);
      const all = await whilePaused(() => p.find().sort(sort).toArray());
      const page = await choose([
        p.find({}, { sort, skip, limit }),
        p.aggregate([{ $sort: sort }, { $skip: skip }, { $limit: limit }]),
      ]).toArray();
      expect(page.map(keysOf)).toEqual(all.slice(skip, skip + limit).map(keysOf));
      expect(new Set(page.map(({ _id }) => _id)).size).toBe(page.length);
    }
    expect(told.filter(({ reason }) => reason === 'picked').length).toBeGreaterThan(15);
  });
});

test('Mongoose has its own copy, and `populate` keeps the stored order', async () => {
  expect(mongoose.mongo.MongoClient).not.toBe(version8.MongoClient);
  reorderDuringTest(mongoose);
  const connection = await mongoose.createConnection(newMongoUrl()).asPromise();
  onTestFinished(() => connection.close());
  const Book = connection.model('Book', new mongoose.Schema({ _id: Number, title: { type: String, index: true } }));
  const Author = connection.model('Author', new mongoose.Schema({ books: [{ type: Number, ref: 'Book' }] }));
  expect(idsOf(await Book.insertMany([{ _id: 1 }, { _id: 2 }, { _id: 3 }]))).toBe('123');
  await Author.create({ books: [2, 3, 1] });
  await Book.syncIndexes();
  expect([idsOf(await Book.find()), idsOf((await Author.findOne().populate('books')).books)]).toEqual(['321', '231']);
});

test('a version without the private method is refused', () => {
  const { prototype } = version8.AbstractCursor;
  const { cursorInit } = prototype;
  delete prototype.cursorInit;
  onTestFinished(() => void Object.assign(prototype, { cursorInit }));
  expect(() => reorderRows(version8)).toThrow(
    expect.objectContaining({ name: 'UsageError', message: expect.stringContaining('cursorInit') }),
  );
});

// Judges a plan by PostgreSQL's own parser. It works on the parser's tree, and shares no code with the reader.
import { loadModule, parseSync, scanSync } from 'libpg-query';
import { plansOf } from '../../../src/reorder/sql/plan';

await loadModule();

const SET_FUNCTIONS = ['unnest', 'generate_series', 'jsonb_array_elements', 'own_function'];
const AGGREGATE = /^(?:count|min|max|sum|avg|\w+_agg)$/;
const textOf = (tree) =>
  JSON.stringify(tree, (key, value) => (/location|list_(?:start|end)/.test(key) ? undefined : value));
const fieldsOf = (node) => node.ColumnRef?.fields.map((field) => field.String?.sval ?? '*');
const nameOf = (call) => call.funcname.at(-1).String.sval;

const together = (readings) => (readings.every((one) => one === 'one row') ? 'one row' : readings.every(Boolean));

function callsIn(tree) {
  if (typeof tree !== 'object' || tree.SelectStmt) return [];
  return [tree.FuncCall ?? [], ...Object.values(tree).map(callsIn)].flat();
}

/** Whether nothing that a SELECT reads gives its rows an order. */
function readsFreely(select, scope, outerKeys = []) {
  const tables = { ...scope };
  for (const { CommonTableExpr: table } of select.withClause?.ctes ?? []) {
    tables[table.ctename] = !select.withClause.recursive && isUnordered(table.ctequery.SelectStmt, tables, outerKeys);
  }
  if (select.op !== 'SETOP_NONE') return [select.larg, select.rarg].every((branch) => isUnordered(branch, tables));
  const calls = callsIn(select.targetList ?? []);
  if (select.valuesLists || calls.some((call) => SET_FUNCTIONS.includes(nameOf(call)))) return false;
  if (!select.groupClause && calls.some((call) => !call.over && AGGREGATE.test(nameOf(call)))) return 'one row';
  const isFree = ({ RangeVar: table, JoinExpr: join, RangeSubselect: inner }) => {
    if (join) return together([join.larg, join.rarg].map(isFree));
    if (inner) return isUnordered(inner.subquery.SelectStmt, tables, outerKeys);
    if (!table || /^(?:pg_|information_schema)/.test(table.schemaname ?? table.relname)) return false;
    return table.schemaname !== undefined || (tables[table.relname] ?? true);
  };
  return together((select.fromClause ?? []).map(isFree));
}

/** The name under which a SELECT shows a key of its ORDER BY. */
function outputOf({ SortBy: { node } }, { targetList = [] }) {
  const key = node.CollateClause?.arg ?? node;
  const isKey = ({ ResTarget: { val } }) =>
    textOf(val) === textOf(key) || (fieldsOf(val) && fieldsOf(val).at(-1) === fieldsOf(key)?.at(-1));
  const isAlias = ({ ResTarget: { name } }) => name !== undefined && String(fieldsOf(key)) === name;
  const target = key.A_Const?.ival
    ? targetList[key.A_Const.ival.ival - 1]
    : (targetList.find(isAlias) ?? targetList.find(isKey));
  return target?.ResTarget.name ?? fieldsOf(target?.ResTarget.val ?? key)?.at(-1);
}

/** The columns that the keys of a SELECT's ORDER BY are read from. */
function inputsOf({ sortClause = [], targetList = [] }) {
  return sortClause.flatMap(({ SortBy: { node } }) => {
    const aliased = targetList.find(({ ResTarget: { name } }) => name !== undefined && name === String(fieldsOf(node)));
    const target = node.A_Const?.ival ? targetList[node.A_Const.ival.ival - 1] : aliased;
    return fieldsOf(target?.ResTarget.val ?? node)?.at(-1) ?? [];
  });
}

/** A sort counts for nothing if the outer query sorts by all of its keys. */
function isUnordered(select, tables, outerKeys = []) {
  const reading = select && readsFreely(select, tables);
  return reading === 'one row'
    ? reading
    : Boolean(reading) && (select.sortClause ?? []).every((key) => outerKeys.includes(outputOf(key, select)));
}

function isKey({ name, position }, key, targets) {
  const node = key.CollateClause?.arg ?? key;
  const fields = fieldsOf(node);
  if (node.A_Const?.ival) return position === node.A_Const.ival.ival - 1;
  if (position === undefined) return fields?.at(-1) === name;
  const { val, name: alias } = targets.at(position).ResTarget;
  return (node === key && fields?.length === 1 && alias === fields[0]) || isSame(val, node);
}

/** Two names are of one column unless they name different tables. A subquery has other tables in scope. */
function isSame(a, b) {
  if (typeof a !== 'object' || typeof b !== 'object' || a.SubLink) return textOf(a) === textOf(b);
  const [one, other] = [fieldsOf(a), fieldsOf(b)];
  if (one && other)
    return one.at(-1) === other.at(-1) && (one.length === 1 || other.length === 1 || one.at(-2) === other.at(-2));
  return Object.keys({ ...a, ...b }).every((key) => /location|list_(?:start|end)/.test(key) || isSame(a[key], b[key]));
}

/**
 * For each statement of a valid text, one of:
 * - `agreed`, or `moved` if they agree that rows may move;
 * - `missed`, if the reader leaves alone rows that have no order;
 * - `wrong`, if it would move rows that must stay, or shows a value.
 */
export function judge(sql) {
  const { stmts = [] } = parseSync(sql);
  const plans = plansOf(sql, 'postgres');
  if (plans.length !== stmts.length)
    return [plans.some(({ keys, lists }) => keys || lists.length > 0) && !/atomic/i.test(sql) ? 'wrong' : 'agreed'];
  return stmts.map(({ stmt: { SelectStmt: select } }, at) => {
    const { keys, source } = plans[at] ?? {};
    const isFree = select && !select.intoClause && readsFreely(select, {}, inputsOf(select)) === true;
    if (!keys) return isFree && !select.sortClause ? 'missed' : 'agreed';
    const sorts = select?.sortClause ?? [];
    const hasKeys =
      sorts.length === keys.length &&
      sorts.every(({ SortBy: { node } }, index) => isKey(keys[index], node, select.targetList));
    const showsValue = scanSync(source).tokens.some(({ tokenName }) => tokenName === 'SCONST');
    return isFree && hasKeys && !showsValue ? 'moved' : 'wrong';
  });
}

export function isValid(sql) {
  try {
    return Boolean(parseSync(sql));
  } catch {
    return false;
  }
}

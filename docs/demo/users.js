export async function listUsers(db, team) {
  const { rows } = await db.query('select name, joined from users where team = $1 order by joined', [team]);
  return rows.map(({ name }) => name);
}

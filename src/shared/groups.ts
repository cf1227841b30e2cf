/** Adds a member to the group that `key` names, which it starts if there is none. */
export function addToGroup<Key, Member>(groups: Map<Key, Member[]>, key: Key, member: Member): void {
  if (!groups.get(key)?.push(member)) groups.set(key, [member]);
}

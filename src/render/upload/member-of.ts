/** The member of a kernel's enum that has a name of the scene model. The compiler checks that every name has one. */
export function memberOf<Name extends string, Member>(
  members: Record<Capitalize<NoInfer<Name>>, Member>,
  name: Name,
): Member {
  return members[(name[0].toUpperCase() + name.slice(1)) as Capitalize<Name>];
}

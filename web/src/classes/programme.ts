/** What `now` has more of than `before`, once for each. */
export function newcomers(before: string[], now: string[]): string[] {
  const left = [...before];
  return now.filter((name) => {
    const at = left.indexOf(name);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

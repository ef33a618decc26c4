/** Uses this tab's own storage. Null if the browser has blocked it. */
export function withSession<Result>(act: (session: Storage) => Result): Result | null {
  try {
    return act(sessionStorage);
  } catch {
    return null;
  }
}

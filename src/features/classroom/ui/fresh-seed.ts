/** A new draw. Short, so that it can be read out or copied from a printed page. */
export function freshSeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000));
}

/** Warnsdorff's rule on paper, sharing no code with the product. Squares are names such as "c5". */
export function student(side: number, start: string) {
  const path = [start];
  const place = (name: string) => [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
  const all = Array.from(
    { length: side * side },
    (_, n) => String.fromCharCode(97 + (n % side)) + (Math.floor(n / side) + 1),
  );
  const offset = (from: string, to: string) =>
    place(to).map((value, axis) => value - place(from)[axis]);
  const moves = (from: string) =>
    all.filter(
      (to) => !path.includes(to) && Math.abs(offset(from, to).reduce((a, b) => a * b)) === 2,
    );
  const rating = (name: string) => moves(name).length;
  const candidates = () => moves(path.at(-1)!);
  return {
    path,
    offset,
    rating,
    candidates,
    best: () => candidates().toSorted((a, b) => rating(a) - rating(b))[0],
  };
}

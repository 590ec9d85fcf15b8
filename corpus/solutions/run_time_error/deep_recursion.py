# verdict: RE
# mistake: Follows forced choices by recursion, which passes Python's default limit on a long chain.
import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

Places = tuple[Sequence[int], Sequence[int]]  # by colour: the cell of one tile and of the other, or -1


def locate(board: list[int], colours: int) -> Places:
    last = array("i", [-1]) * colours
    other = array("i", [-1]) * colours
    for cell, colour in enumerate(board):
        other[colour] = last[colour]
        last[colour] = cell
    return last, other


def same_tiles(source: Places, target: Places) -> bool:
    return all([cell < 0 for cell in a] == [cell < 0 for cell in b] for a, b in zip(source, target))


def can_fill(taken: bytearray, options: list[tuple[int, int]]) -> bool:
    degree = [0] * len(taken)
    named_by = [0] * len(taken)  # the XOR of the options left
    for index, cells in enumerate(options):
        for cell in cells:
            degree[cell] += 1
            named_by[cell] ^= index

    def choose(option: int) -> bool:
        a, b = options[option]
        if taken[a] or taken[b]:
            return False
        taken[a] = taken[b] = 1
        a, b = options[option ^ 1]
        for released in a, b:
            degree[released] -= 1
            named_by[released] ^= option ^ 1
        return check(a) and check(b)

    def check(cell: int) -> bool:
        if taken[cell] or degree[cell] > 1:
            return True
        return degree[cell] == 1 and choose(named_by[cell])

    if not all(map(check, range(len(taken)))):
        return False
    # Only parity is left, so either guess will do.
    for option in range(0, len(options), 2):
        decided = taken[options[option][0]] or taken[options[option + 1][0]]
        if not decided and not choose(option):
            return False
    return True


def rows_then_columns(n: int, source: Places, target: Places) -> bool:
    taken = bytearray(n * n)
    # Options 2k and 2k + 1 are the pairings of a colour; each passes through two cells.
    options: list[tuple[int, int]] = []
    for from0, from1, to0, to1 in zip(*source, *target):
        if from0 < 0:
            continue
        r0 = from0 - from0 % n
        c0 = to0 % n
        if from1 >= 0:
            r1 = from1 - from1 % n
            c1 = to1 % n
            if r0 != r1 and c0 != c1:
                options += (r0 + c0, r1 + c1), (r0 + c1, r1 + c0)
                continue
            if taken[r1 + c1]:
                return False
            taken[r1 + c1] = 1
        if taken[r0 + c0]:
            return False
        taken[r0 + c0] = 1
    return can_fill(taken, options)


def same_lines(source: list[int], target: list[int], lines: Iterable[slice]) -> bool:
    return all(sorted(source[line]) == sorted(target[line]) for line in lines)


def solve(numbers: Iterator[int]) -> str:
    n, ca, cb = islice(numbers, 3)
    source = list(islice(numbers, n * n))
    target = list(islice(numbers, n * n))
    if source == target:
        return "0"
    by_rows = same_lines(source, target, (slice(i * n, i * n + n) for i in range(n)))
    by_columns = same_lines(source, target, (slice(i, None, n) for i in range(n)))
    if by_rows or by_columns:
        return str(min(cost for cost, works in ((ca, by_rows), (cb, by_columns)) if works))
    colours = max(max(source), max(target)) + 1
    start, goal = locate(source, colours), locate(target, colours)
    if not same_tiles(start, goal):
        return "Take off the shoes!"
    # Columns then rows is rows then columns played backwards.
    if rows_then_columns(n, start, goal) or rows_then_columns(n, goal, start):
        return str(ca + cb)
    return str(ca + cb + min(ca, cb))


def main() -> None:
    numbers = map(int, chain.from_iterable(map(bytes.split, sys.stdin.buffer)))
    for case in range(1, next(numbers) + 1):
        print(f"Case #{case}: {solve(numbers)}")


if __name__ == "__main__":
    main()

# verdict: AC
# method: Peels forced cells with one packed counter for each, then walks every parity component once.
import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

# A cell's tally packs the number of live options that name it (at most 2n) under the sum of their indices.
COUNT_BITS = 10
COUNT_MASK = (1 << COUNT_BITS) - 1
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


def can_fill(taken: bytearray, cells: Sequence[int]) -> bool:
    """Whether one option of each colour can be chosen so that every free cell is used once."""
    tally = array("q", [0]) * len(taken)
    weight = 1
    for a, b in zip(cells[::2], cells[1::2]):
        tally[a] += weight
        tally[b] += weight
        weight += 1 << COUNT_BITS

    def settle(scarce: list[int]) -> bool:
        """Gives each listed free cell its last option, and follows what that forces."""
        for cell in scarce:
            if taken[cell]:
                continue
            if not tally[cell]:
                return False
            option = tally[cell] >> COUNT_BITS
            a = cells[2 * option]
            b = cells[2 * option + 1]
            if taken[a] or taken[b]:
                return False
            taken[a] = taken[b] = 1
            option ^= 1
            dropped = option << COUNT_BITS | 1
            for released in cells[2 * option], cells[2 * option + 1]:
                if not taken[released]:
                    tally[released] = left = tally[released] - dropped
                    if left & COUNT_MASK < 2:
                        scarce.append(released)
        return True

    if not settle([cell for cell, packed in enumerate(tally) if packed & COUNT_MASK < 2]):
        return False
    # Every free cell is now named exactly twice, so only parity is left and either guess will do.
    for option in range(0, len(cells) // 2, 2):
        cell = cells[2 * option]
        if not taken[cell] and not taken[cells[2 * option + 2]]:
            tally[cell] = option << COUNT_BITS | 1
            if not settle([cell]):
                return False
    return True


def rows_then_columns(n: int, source: Places, target: Places) -> bool:
    taken = bytearray(n * n)
    # Options 2k and 2k + 1 are the pairings of a colour; option o passes through cells 2o and 2o + 1.
    cells: list[int] = []
    for from0, from1, to0, to1 in zip(*source, *target):
        if from0 < 0:
            continue
        r0 = from0 - from0 % n
        c0 = to0 % n
        if from1 >= 0:
            r1 = from1 - from1 % n
            c1 = to1 % n
            if r0 != r1 and c0 != c1:
                cells += r0 + c0, r1 + c1, r0 + c1, r1 + c0
                continue
            if taken[r1 + c1]:
                return False
            taken[r1 + c1] = 1
        if taken[r0 + c0]:
            return False
        taken[r0 + c0] = 1
    return can_fill(taken, array("i", cells))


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

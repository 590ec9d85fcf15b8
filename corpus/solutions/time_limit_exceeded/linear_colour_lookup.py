# verdict: TLE
# mistake: Finds the tiles of each colour by scanning the whole board, which takes n^4 steps.
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice

Option = tuple[int, ...]  # the cells that one pairing of a colour's tiles passes through


def cells_of(board: list[int], colour: int) -> list[int]:
    return [cell for cell, tile in enumerate(board) if tile == colour]


def rows_then_columns(n: int, source: list[int], target: list[int]) -> bool:
    choices: dict[int, set[Option]] = {}
    for colour in set(source):
        rows = [cell // n for cell in cells_of(source, colour)]
        columns = [cell % n for cell in cells_of(target, colour)]
        pairings = ({r * n + c for r, c in zip(rows, order)} for order in (columns, columns[::-1]))
        choices[colour] = {tuple(sorted(cells)) for cells in pairings if len(cells) == len(rows)}
    suitors: list[set[tuple[int, Option]]] = [set() for _ in source]
    for colour, options in choices.items():
        for option in options:
            for cell in option:
                suitors[cell].add((colour, option))
    # Fill forced cells first. When none is left only parity remains, and any guess will do.
    free = set(range(n * n))
    forced = [cell for cell in free if len(suitors[cell]) < 2]
    while free:
        cell = forced.pop() if forced else min(free)
        if cell not in free:
            continue
        if not suitors[cell]:
            return False
        colour, chosen = min(suitors[cell])
        if not free.issuperset(chosen):
            return False
        free.difference_update(chosen)
        for option in choices[colour]:
            for released in option:
                suitors[released].discard((colour, option))
                if len(suitors[released]) < 2:
                    forced.append(released)
    return True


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
    if sorted(source) != sorted(target):
        return "Take off the shoes!"
    if rows_then_columns(n, source, target) or rows_then_columns(n, target, source):
        return str(ca + cb)
    return str(ca + cb + min(ca, cb))


def main() -> None:
    numbers = map(int, chain.from_iterable(map(bytes.split, sys.stdin.buffer)))
    for case in range(1, next(numbers) + 1):
        print(f"Case #{case}: {solve(numbers)}")


if __name__ == "__main__":
    main()

import sys

(n,), a = (list(map(int, line.split())) for line in sys.stdin)
assert 1 <= n <= 200 and len(a) == n
assert all(1 <= x <= 100 for x in a)

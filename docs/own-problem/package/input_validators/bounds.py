import sys

(n,), a = (list(map(int, line.split())) for line in sys.stdin)
sys.exit(42 if 1 <= n <= 200 and len(a) == n and all(1 <= x <= 100 for x in a) else 43)

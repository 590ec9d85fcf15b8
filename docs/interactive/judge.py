import sys
n, x = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
for _ in range(10):
    guess = sys.stdin.readline().strip()
    if not guess.isdigit() or not 1 <= int(guess) <= n:
        sys.exit("not a number from 1 to N")
    print("less" if x < int(guess) else "more" if x > int(guess) else "yes", flush=True)
    if x == int(guess):
        sys.exit(0)
sys.exit("more than 10 guesses")

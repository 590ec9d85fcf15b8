"""Wrong: two equal neighbours count as rising."""
input()
best = length = last = 0
for value in map(int, input().split()):
    length = length + 1 if value >= last else 1
    best, last = max(best, length), value
print(best)

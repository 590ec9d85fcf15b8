"""Wrong: the segment that ends the array is never counted."""
input()
best, length, last = 1, 0, 0
for value in map(int, input().split()):
    if value <= last:
        best, length = max(best, length), 0
    length, last = length + 1, value
print(best)

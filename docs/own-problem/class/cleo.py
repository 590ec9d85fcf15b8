"""Crashes when there is only one number."""
n = int(input())
a = list(map(int, input().split()))
lengths = [1]
for i in range(1, n):
    lengths.append(lengths[-1] + 1 if a[i] > a[i - 1] else 1)
print(max(lengths[1:]))

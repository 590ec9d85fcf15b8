"""Correct: the widest gap between the places where the array does not rise."""
n = int(input())
a = list(map(int, input().split()))
cuts = [0] + [i for i in range(1, n) if a[i] <= a[i - 1]] + [n]
print(max(end - start for start, end in zip(cuts, cuts[1:])))

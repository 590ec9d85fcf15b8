"""Wrong: after "less" the range should end below the guess, but it ends two below."""
low, high, reply = 1, int(input()), ""
while reply != "yes":
    middle = (low + high) // 2
    print(middle, flush=True)
    reply = input()
    low, high = (low, middle - 2) if reply == "less" else (middle + 1, high)

"""Edits inputs of a spec at random, and requires that a standalone validator and mahjong agree on each.

Usage: compare_validators.py SPEC VALIDATOR INPUTS
"""
import os
import random
import re
import subprocess
import sys
import tempfile


def edited(text: str, draw: random.Random) -> str:
    parts = re.split(r"(\s)", text)
    places = [place for place, part in enumerate(parts) if part.strip()]
    place = draw.choice(places)
    word = parts[place]
    if draw.random() < 0.3:
        parts[place] = parts[draw.choice(places)]
    elif re.fullmatch(r"-?(0|[1-9]\d*)", word):
        parts[place] = str(draw.choice([int(word) + 1, int(word) - 1, int(word) * 10, -int(word)]))
    else:
        letters = list(word)
        letters[draw.randrange(len(word))] = draw.choice(word + "z9")
        parts[place] = "".join(letters)
    return "".join(parts)


def main() -> None:
    spec, validator, count = sys.argv[1:]
    draw = random.Random(1)
    texts = []
    for seed in range(int(count)):
        command = ["mahjong", "gen", "--spec", spec, "--seed", str(seed), "--n", str(2 + seed % 7)]
        text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        texts += [text] + [edited(text, draw) for _ in range(12)]
    # mahjong takes leading zeros and a minus zero, which are not the exact layout.
    loose = re.compile(r"(^|\s)(-0|0\d)")
    texts = [text for number, text in enumerate(texts) if number % 13 == 0 or not loose.search(text)]
    with tempfile.TemporaryDirectory() as folder:
        files = [os.path.join(folder, f"{number}.in") for number in range(len(texts))]
        for path, text in zip(files, texts):
            with open(path, "w", encoding="utf-8") as file:
                file.write(text)
        command = ["mahjong", "validate", "--spec", spec, *files]
        said = subprocess.run(command, capture_output=True, text=True).stdout
        legal = [f"{path}: valid" in said for path in files]
    for text, is_legal in zip(texts, legal):
        result = subprocess.run([validator], input=text, capture_output=True, text=True)
        if result.returncode != (42 if is_legal else 43):
            sys.exit(f"the validator exits {result.returncode} ({result.stderr.strip()}) on:\n{text}")
    print(f"{sum(legal)} legal, {len(legal) - sum(legal)} illegal")


main()

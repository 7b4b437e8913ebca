# fails: nothing
import random
import time

LEVELS = {"easy": 12, "medium": 8, "hard": 5}


def slow(text):
    for ch in text:
        print(ch, end="", flush=True)
        time.sleep(0.02)
    print()


def main():
    slow("I'm thinking of a number from 1 to 100...")
    level = ""
    while level not in LEVELS:
        level = input("Difficulty (easy/medium/hard): ").lower()
    number = random.randint(1, 100)
    used = 0
    while used < LEVELS[level]:
        try:
            guess = int(input("> "))
        except ValueError:
            slow("That doesn't look like a number.")
            continue
        used += 1
        diff = guess - number
        if diff == 0:
            slow(f"Spot on! You needed {used} of your {LEVELS[level]} attempts.")
            break
        elif diff > 15:
            slow("Freezing. Way too high.")
        elif diff > 0:
            slow("Warm! A bit high.")
        elif diff < -15:
            slow("Freezing. Way too low.")
        else:
            slow("Warm! A bit low.")
    else:
        slow(f"Out of attempts. It was {number}.")
    if input("Play again? (yes/no) ").lower().startswith("y"):
        main()


if __name__ == "__main__":
    main()

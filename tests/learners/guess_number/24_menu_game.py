# fails: nothing
import random
import sys
import os

best = None

def clear():
    os.system("cls" if os.name == "nt" else "clear")

def play():
    global best
    secret = random.randint(1, 100)
    tries = 0
    while True:
        raw = input("Number between 1 and 100: ").strip()
        if not raw.isnumeric():
            print("Digits only please")
            continue
        tries += 1
        if int(raw) > secret:
            print("\033[31mLower!\033[0m")
        elif int(raw) < secret:
            print("\033[34mHigher!\033[0m")
        else:
            print(f"\033[32mCorrect, {tries} tries!\033[0m")
            if best is None or tries < best:
                best = tries
            break

clear()
while True:
    print("\n1. Play\n2. Best score\n3. Quit")
    choice = input("Select: ")
    if choice == "1":
        play()
    elif choice == "2":
        print("Best:", best)
    elif choice == "3":
        sys.exit()
    else:
        print("Not an option")

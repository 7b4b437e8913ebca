WORDS = """lantern harvest blizzard compass dolphin meadow volcano pirate thunder""".split()

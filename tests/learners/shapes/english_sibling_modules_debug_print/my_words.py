animals = ["giraffe", "penguin", "walrus", "hamster", "otter", "leopard", "squirrel"]

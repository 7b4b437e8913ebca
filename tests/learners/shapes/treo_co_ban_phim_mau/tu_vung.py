# unit 4 + unit 5
TU = ["teacher", "library", "student", "holiday", "market", "village", "festival", "country"]

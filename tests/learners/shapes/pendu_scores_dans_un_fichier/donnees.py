NB_COUPS = 8
FICHIER = "scores.json"
MOTS = ["fromage", "chapeau", "jardin", "voiture", "bougie", "poisson"]

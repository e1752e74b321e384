MEDIANS = {"random": 0.0, "easy": 0.3, "medium": 0.6, "hard": 0.8}

import copy

class Game:
    def __init__(self):
        self.pegs = {"z": [2, 1], "a": []}

game = Game()
deep, shallow = copy.deepcopy(game), copy.copy(game)
game.pegs["z"].pop()
print(game.pegs, deep.pegs, shallow.pegs, copy.deepcopy([[1], (2, [3])]))

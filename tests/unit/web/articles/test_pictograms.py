import random

from beatchance_web.articles.pictograms import PERSON, Grid


def test_runs_cover_exactly_their_cells_and_stay_in_their_row():
    chooser = random.Random(1)
    for _ in range(200):
        grid = Grid(PERSON, 60, chooser.randint(1, 25))
        cells = chooser.sample(range(60), chooser.randint(0, 60))
        places = [
            (y // PERSON.height, x // PERSON.width + step)
            for x, y, length in grid.runs(cells)
            for step in range(length)
        ]
        assert places == [divmod(cell, grid.columns) for cell in sorted(cells)]

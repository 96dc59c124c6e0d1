"""Whole wins, trees, pictures and links: each is what the shell gives."""

import json
import subprocess

import pytest

import baghchal_engine as bc

TRAP = "c2 a1a2 b2 a2a1 c3"


def shell(*arguments, text=""):
    return subprocess.check_output(["baghchal", *map(str, arguments)], input=text, encoding="utf-8")


def ending_after(moves):
    return bc.Board(" ".join(["startpos moves", TRAP, *moves])).outcome()


def test_a_win_and_a_punishment_go_on_to_the_end(tables):
    engine = bc.Engine(tables)
    best = engine.analyse(bc.Board(f"startpos moves {TRAP}"), depth=2)["lines"][0]
    assert ending_after(best["pv"]).winner == "tigers"
    assert best["length"] == {"plies": len(best["pv"]), "exact": False}

    review = engine.review(bc.parse_games("1. c2 a1a2 2. b2 a2a1 3. c1 (3. c3) *")[0])
    mistake = review["moves"][4]["variations"][0]["moves"][0]["mistake"]
    assert ending_after(mistake["punishment"]).winner == "tigers"


def test_a_tree_is_the_shells(tables):
    engine = bc.Engine(tables)
    tree = engine.tree(bc.Board(), 4)
    assert (len(tree), {position["proven"] for position in tree}) == (3102, {"draw"})
    assert tree[0].keys() == bc.TreePosition.__required_keys__

    flags = ["--plies=6", "--repertoire=tigers", "--best=2", "--first-losses", "--json"]
    lines = shell("tree", "--tables", tables.folder, *flags).splitlines()
    found = engine.tree(bc.Board(), 6, repertoire="tigers", best=2, first_losses=True)
    assert found == [json.loads(line) for line in lines] != []
    with pytest.raises(ValueError, match="7 plies deep"):
        engine.tree(bc.Board(), 8)


@pytest.mark.parametrize(
    ("choices", "flags"),
    [
        ({}, []),
        (
            {"arrows": ["a5b4:red", "c1"], "caption": "<बाघ>"},
            ["--arrow=a5b4:red,c1", "--caption=<बाघ>"],
        ),
        (
            {"strip": True, "columns": 2, "start": 1, "ply": 3},
            ["--strip", "--columns=2", "--from=1", "--ply=3"],
        ),
        (
            {"animate": True, "seconds": 0.5, "style": "print"},
            ["--animate", "--seconds=.5", "--style=print"],
        ),
    ],
)
def test_a_picture_is_the_shells(choices, flags):
    board = bc.Board(f"startpos moves {TRAP}")
    assert board.svg(**choices) + "\n" == shell("diagram", "--moves", TRAP, *flags)


def test_a_picture_takes_its_values_from_an_engine(tables):
    svg = bc.Board().svg(values=bc.Engine(tables))
    assert svg + "\n" == shell("diagram", "--values", "--tables", tables.folder)
    with pytest.raises(ValueError, match="not both"):
        bc.Board().svg(strip=True, animate=True)
    with pytest.raises(ValueError, match="start goes with"):
        bc.Board("startpos moves c1").svg(start=1)


def test_a_link_is_the_shells():
    game, site = "1. c5 {good} a1b2 *", "https://example.org/"
    link = bc.parse_games(game)[0].link(site)
    assert link + "\n" == shell("convert", "-", "--to=link", "--site", site, text=game)

"""Asks baghchal for the best move over BCI. Usage: client.py FEN"""

import subprocess
import sys
from dataclasses import dataclass


@dataclass
class Answer:
    move: str
    proven: str | None  # "win", "draw" or "loss"; None for a guess.


class Engine:
    def __init__(self, command: str = "baghchal") -> None:
        self.process = subprocess.Popen(
            [command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def analyse(self, fen: str, milliseconds: int = 500) -> Answer:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(f"position fen {fen}\ngo movetime {milliseconds}\n")
        self.process.stdin.flush()
        errors: list[str] = []
        proven = None
        for line in self.process.stdout:
            words = line.split()
            if line.startswith("info string error:"):
                errors.append(line.removeprefix("info string error:").strip())
            elif line.startswith("info depth"):
                proven = words[words.index("proven") + 1] if "proven" in words else None
            elif line.startswith("bestmove"):  # Every go gets one, even if it is refused.
                if errors:
                    raise ValueError(errors[0])
                return Answer(words[1], proven)
        raise EOFError("the engine has ended")

    def close(self) -> None:
        self.process.communicate("quit\n")


if __name__ == "__main__":
    engine = Engine()
    print(engine.analyse(sys.argv[1]))
    engine.close()

"""The time for a question, query included, by the clock and in CPU time.

python -m benchmarks.question_speed QUESTIONS... [--kb FILE] [--grammar FILE]
"""

import argparse
import gc
import time
from pathlib import Path

import numpy as np

from slu_stream.qa.answerer import Answerer
from slu_stream.qa.corpus import read_cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, nargs="+")
    parser.add_argument("--kb")
    parser.add_argument("--grammar", type=Path)
    arguments = parser.parse_args()
    for path in arguments.questions:
        answerer, times = Answerer(arguments.grammar, arguments.kb), []
        cases = list(read_cases(path, answerer.graph))
        gc.freeze()
        for case in cases:
            wall, cpu = time.perf_counter(), time.process_time()
            answerer.answer(case.lattice)
            times.append((time.perf_counter() - wall, time.process_time() - cpu))
        (wall, cpu), (slow_wall, slow_cpu) = 1000 * np.percentile(times, [50, 99], axis=0)
        print(
            f"{path.name}: median {wall:.0f} ms ({cpu:.0f} CPU), p99 {slow_wall:.0f} ms ({slow_cpu:.0f} CPU)"
        )


if __name__ == "__main__":
    main()

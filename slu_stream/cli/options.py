"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Device(StrEnum):
    AUTO = "auto"
    CPU = "cpu"
    CUDA = "cuda"


ModelOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Intent model. Default: the starter's.")
]
ValuesOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Value lists that replace the model's own.")
]
GrammarOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Question grammar. Default: the starter's.")
]
KbOption = Annotated[
    str | None,
    typer.Option(
        metavar="FILE_OR_URL", help="RDF file or SPARQL endpoint. Default: the starter's countries."
    ),
]
LexiconOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Extra wording for the graph's terms.")
]
DeviceOption = Annotated[Device, typer.Option(help="Where the network runs.")]
ThresholdOption = Annotated[
    float | None, typer.Option(min=0, max=1, help="Reject below this confidence. Default: the model's.")
]
AnswerThresholdOption = Annotated[
    float | None,
    typer.Option(min=0, max=1, help="Answer `unknown` below this confidence. Default: the grammar's."),
]
ConfigOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="TOML settings. SLU_* variables and flags override them.")
]
PrefixOption = Annotated[
    str | None, typer.Option(metavar="TOPIC", help="What every topic starts with. Default: slu.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]

FormatOption = Annotated[
    str | None,
    typer.Option(
        "--format",
        metavar="NAME",
        help="Such as kaldi, slf, openfst, plf or vosk. Default: told from the content.",
    ),
]
WordsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The word table (words.txt), where the words are ids.")
]
AcousticScaleOption = Annotated[
    float | None,
    typer.Option(metavar="X", help="The weight of acoustic scores. Default: the file's own, or else 0.1."),
]
IdOption = Annotated[
    str | None, typer.Option("--id", metavar="ID", help="Which utterance of the file. Default: the first.")
]

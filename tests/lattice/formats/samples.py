"""A small file of each format, and what reading one gives."""

import json
from collections import defaultdict

from slu_stream.files import blamed_on
from slu_stream.lattice import best_paths
from slu_stream.lattice.formats.parsing import Options
from slu_stream.lattice.formats.reading import utterances
from tests.enumeration import all_paths, spell

TABLE = {0: "<eps>", 1: "lights", 2: "nights", 3: "on", 4: "#0"}
WORDS_TXT = "".join(f"{word} {index}\n" for index, word in TABLE.items())

# In each, "lights on" has 3/4 of the weight and "nights on" the rest.
MEANING = {"lights on": 0.75, "nights on": 0.25}
TEXTS = {
    "kaldi": "hall \n0\t1\t1\t1,10,7_7_8\n0\t1\t2\t0.098612,30,9\n1\t2\t3\n2\t0.5,0,\n\n",
    "sausage": "hall [ 0 1 ] [ 1 0.75 2 2.5e-01 ] [ 0 1 ] [ 3 1 ] \n",
    "slf": "VERSION=1.0\nUTTERANCE=hall\nlmscale=10\nN=3 L=3\nI=0 t=0\nI=1 t=0.4\nI=2 t=0.7\n"
    "J=0 S=0 E=1 W=lights a=-10 l=-1\nJ=1 S=0 E=1 W=nights a=-30 l=-0.098612\nJ=2 S=1 E=2 W=on a=-5 l=0\n",
    "openfst": "0\t1\tlights\t0.5\n0\t1\tnights\t1.598612\n1\t2\ton\n2\n",
    "plf": "((('lights', -0.287682, 1),('nights', -1.386294, 1),),(('on', 0, 1),),)\n",
    "mesh": "name hall\nnumaligns 2\nposterior 0.8\nalign 0 lights 0.6 nights 0.2\n"
    "info 0 lights 0 1\nalign 1 on 0.8\n",
}
DOCUMENTS = {
    "vosk": {
        "alternatives": [
            {"text": " lights on", "confidence": 201.098612},
            {"text": " nights on", "confidence": 200},
        ]
    },
    "google": {
        "results": [
            {"alternatives": [{"transcript": "Lights on.", "confidence": 0.75}, {"transcript": "nights on"}]}
        ]
    },
    "aws": {
        "results": {
            "segments": [
                {
                    "alternatives": [
                        {
                            "items": [
                                {"content": word, "confidence": share},
                                {"content": "on", "confidence": "1.0"},
                            ]
                        }
                        for word, share in (("Lights", "0.6"), ("Nights", "0.2"))
                    ]
                }
            ]
        }
    },
    "azure": {
        "RecognitionStatus": 0,
        "NBest": [
            {"Confidence": 0.75, "Lexical": "lights on", "Display": "Lights 1.", "Words": None},
            {"Confidence": 0.9, "Lexical": "nights on"},
        ],
    },
    "deepgram": {
        "results": {
            "channels": [
                {
                    "alternatives": [
                        {"transcript": "Lights on.", "confidence": 0.75},
                        {"transcript": "Nights on.", "confidence": 0.7},
                    ]
                }
            ]
        }
    },
    "nemo": {
        "audio_filepath": "hall.wav",
        "text": "what was really said",
        "pred_text": "lights on",
        "beams": [["lights on", -2], ["nights on", -3.098612]],
    },
    "watson": {
        "result_index": 0,
        "results": [
            {
                "final": True,
                "alternatives": [{"transcript": "lights on "}],
                "word_alternatives": [
                    {
                        "alternatives": [
                            {"word": "lights", "confidence": 0.75},
                            {"word": "nights", "confidence": 0.25},
                        ]
                    },
                    {"alternatives": [{"word": "on", "confidence": 1}]},
                ],
            }
        ],
    },
}
TEXTS |= {name: json.dumps(document, indent=1) for name, document in DOCUMENTS.items()}


def shares(lattice):
    """Each sentence's share of the weight, by brute force."""
    found = defaultdict(float)
    for arcs, share in all_paths(lattice):
        found[" ".join(spell(lattice, arcs))] += share
    return dict(found)


def found_in(text, **options):
    return utterances(text if isinstance(text, str) else json.dumps(text), Options(True, **options))


def lattices_in(text, **options):
    with blamed_on("file"):
        found = list(found_in(text, **options))
    for utterance in found:
        with blamed_on("file", utterance.line):
            yield utterance.build()


def log(*messages):
    return "\n".join(json.dumps(message) for message in messages)


def heard(text, **options):
    """The best path of each utterance. That of an interim one ends in dots."""
    found = zip(found_in(text, **options), lattices_in(text, **options), strict=True)
    return [best_paths(lattice, 1)[0].text + ("" if each.final else "...") for each, lattice in found]


def meanings(text, **options):
    return list(map(shares, lattices_in(text, **options)))


def meaning(text, **options):
    (only,) = meanings(text, **options)
    return only

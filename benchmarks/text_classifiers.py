"""Classifiers of one string, as engines without lattices use them.

Each function trains on texts and class numbers, and returns a function from texts to probabilities.
"""

import random

import numpy as np

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


def train_svm(texts, labels):
    """TF-IDF over words, word pairs and letter n-grams, into a linear SVM."""
    from scipy.special import softmax
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    features = make_union(
        TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\S+", sublinear_tf=True),
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True),
    )
    svm = make_pipeline(features, LinearSVC(C=0.5, random_state=0)).fit(texts, labels)
    # Margins are not probabilities; this scale makes them about as sharp as the SVM is accurate.
    return lambda new: softmax(5 * svm.decision_function(new), axis=1)


def train_minilm(texts, labels, epochs=3, batch_size=32):
    """all-MiniLM-L6-v2, mean-pooled, with every layer above the word table fine-tuned."""
    import torch
    from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

    torch.manual_seed(0)
    rng = random.Random(0)
    tokenizer, encoder = AutoTokenizer.from_pretrained(MINILM), AutoModel.from_pretrained(MINILM)
    encoder.embeddings.word_embeddings.requires_grad_(False)
    head = torch.nn.Linear(encoder.config.hidden_size, max(labels) + 1)

    def logits(batch):
        pieces = tokenizer(batch, padding=True, return_tensors="pt")
        mask = pieces["attention_mask"][..., None]
        return head((encoder(**pieces).last_hidden_state * mask).sum(1) / mask.sum(1))

    groups = [{"params": encoder.parameters(), "lr": 2e-4}, {"params": head.parameters(), "lr": 3e-3}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    steps = epochs * -(-len(texts) // batch_size)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 10, steps)
    lengths = [len(pieces) for pieces in tokenizer(texts)["input_ids"]]
    encoder.train()
    for _ in range(epochs):
        order = sorted(range(len(texts)), key=lambda row: lengths[row] + 2 * rng.random())
        batches = [order[first : first + batch_size] for first in range(0, len(order), batch_size)]
        for rows in rng.sample(batches, len(batches)):
            wanted = torch.tensor([labels[row] for row in rows])
            loss = torch.nn.functional.cross_entropy(
                logits([texts[row] for row in rows]), wanted, label_smoothing=0.1
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    encoder.eval()

    @torch.no_grad()
    def probabilities(new):
        order = np.argsort([len(text) for text in new])
        chunks = [[new[row] for row in order[first : first + 64]] for first in range(0, len(new), 64)]
        return torch.cat([logits(chunk) for chunk in chunks]).softmax(1).numpy()[np.argsort(order)]

    return probabilities

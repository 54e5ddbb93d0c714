"""Writes reference.json: what `transformers` makes of some made-up pairs, in 32 bits."""

import json
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

ENGLISH = {
    "How do I get my money back?": [
        "Returns: Refunds go to the card that paid, within five working days.",
        "Shipping: Parcels leave our depot in Tolmar every Monday.",
        "You can ask for your money back until 30 days after delivery.",
        "",
    ],
    "who closed the harbour of Lindvik": [
        "Mayor Åsa Lindgren closed the harbour of Lindvik on Monday.",
        "The harbour of Lindvik was built in 1887 for the herring fleet.",
        "Part KX-4471-D (€12.50) fits the “naïve” pump 🌊 in 河水.",
        "The ferry waited at the northern quay for better weather. " * 60,
    ],
}
OTHERS = {
    "Wann wurde der Hafen geschlossen?": [
        "Der Hafen von Lindvik wurde am Montag wegen eines Sturms geschlossen.",
        "Die Imker erwarten nach dem kalten Frühling wenig Honig.",
        "Le port de Lindvik a fermé lundi à cause d'une tempête.",
    ],
    "港口为什么关闭？": [
        "由于暴风雨，林德维克港于周一关闭。",
        "Пчеловоды ждут плохого урожая мёда.",
        "ท่าเรือปิดเพราะพายุ",
    ],
}
MODELS = {
    "cross-encoder/ms-marco-MiniLM-L6-v2": ENGLISH,
    "cross-encoder/ms-marco-TinyBERT-L2-v2": ENGLISH,
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": ENGLISH | OTHERS,
}


def logits(name: str) -> dict[str, list[float]]:
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).eval()
    found = {}
    for query, sentences in MODELS[name].items():
        queries = [query] * len(sentences)
        pairs = tokenizer(
            queries, sentences, padding=True, truncation=True, return_tensors="pt"
        )
        with torch.no_grad():
            found[query] = [round(it, 3) for it in model(**pairs).logits[:, 0].tolist()]
    return found


if __name__ == "__main__":
    everything = {
        "sentences": ENGLISH | OTHERS,
        "logits": {name: logits(name) for name in MODELS},
    }
    text = json.dumps(everything, ensure_ascii=False, indent=1) + "\n"
    Path(__file__).with_suffix(".json").write_text(text, encoding="utf-8")

"""Reads a JSON list of texts, and prints where Presidio finds an entity of any kind in each."""

import json
import sys

import tldextract
from presidio_analyzer import AnalyzerEngine
from presidio_analyzer.nlp_engine import NlpEngineProvider

MODELS = [{"lang_code": "es", "model_name": "es_core_news_md"}]

provider = NlpEngineProvider(nlp_configuration={"nlp_engine_name": "spacy", "models": MODELS})
analyzer = AnalyzerEngine(nlp_engine=provider.create_engine(), supported_languages=["es"])
# Its recogniser of e-mail addresses would fetch a list of domains.
tldextract.tldextract.TLD_EXTRACTOR.suffix_list_urls = ()


def ranges_in(text):
    def offset(at):
        """In UTF-16 units, as JavaScript counts."""
        return len(text[:at].encode("utf-16-le")) // 2

    found = analyzer.analyze(text, language="es")
    return [{"start": offset(one.start), "end": offset(one.end)} for one in found]


print(json.dumps([ranges_in(text) for text in json.loads(sys.stdin.buffer.read())]))

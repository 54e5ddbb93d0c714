//! The annotator: tags, lemmas, trees, entities and coreference.

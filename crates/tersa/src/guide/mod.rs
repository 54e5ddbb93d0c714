//! Guided summaries: which aspects of a story a summary answers.

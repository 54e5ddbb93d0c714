//! Linguistic annotations, and the annotator that a caller supplies.

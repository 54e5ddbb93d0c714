//! Fits the weights of the `coverage` method to tasks with references.

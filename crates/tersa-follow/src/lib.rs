//! The store in which tersa follows stories from day to day.

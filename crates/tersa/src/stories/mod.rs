//! Groups documents into the stories that they tell.

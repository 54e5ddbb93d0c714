//! What holds for all methods. Each one's formula is tested in its own file. All texts were
//! written for these tests.

mod background;
mod contract;
mod parameters;

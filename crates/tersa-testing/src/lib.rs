//! What the tests of tersa's crates share: skipping in plain sight, servers on loopback, and a
//! made-up cross-encoder.

mod cross_encoder;
mod direct;
mod server;
mod skip;

pub use cross_encoder::write_cross_encoder;
pub use direct::ran_without_proxy;
pub use server::{Request, Server, ok, redirect, response};
pub use skip::{has_model, skip};

fn test_name() -> String {
    std::thread::current().name().expect("the harness names a thread after its test").to_owned()
}

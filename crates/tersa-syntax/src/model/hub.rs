//! Getting the model from the Hugging Face hub.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ureq::tls::TlsConfig;

use super::Progress;
use super::manifest::FILES;

const REPOSITORY: &str = "spacy/en_core_web_sm";

pub(super) fn fetch(endpoint: &str, to: &Path, progress: &dyn Fn(Progress)) -> Result<(), String> {
    progress(Progress::Trying("the Hugging Face hub"));
    let patience = Some(Duration::from_secs(20));
    #[allow(deprecated, reason = "it lacks post-quantum secrecy, which public files do not need")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let agent = ureq::Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build())
        .user_agent(concat!("tersa/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(patience)
        .timeout_connect(patience)
        .timeout_recv_response(patience)
        // The largest file at 10 kB a second.
        .timeout_recv_body(Some(Duration::from_secs(640)))
        .build()
        .new_agent();
    let (total, mut bytes) = (FILES.iter().map(|file| file.size).sum(), 0);
    for file in FILES {
        let url =
            format!("{}/{REPOSITORY}/resolve/main/{}", endpoint.trim_end_matches('/'), file.name);
        let response = agent.get(&url).call().map_err(|error| format!("{}: {error}", file.name))?;
        let on_read = |count: usize| {
            bytes += count as u64;
            progress(Progress::Received { bytes, total });
        };
        let body = Watched { reader: response.into_body().into_reader(), on_read };
        file.save(body, to).map_err(|error| format!("{}: {error}", file.name))?;
    }
    Ok(())
}

struct Watched<R, F> {
    reader: R,
    on_read: F,
}

impl<R: Read, F: FnMut(usize)> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        if count > 0 {
            (self.on_read)(count);
        }
        Ok(count)
    }
}

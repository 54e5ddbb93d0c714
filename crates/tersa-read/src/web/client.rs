//! One download, within the limits and the address rule.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ureq::http::{Response, Uri};
use ureq::tls::TlsConfig;
use ureq::unversioned::transport::DefaultConnector;
use ureq::{Agent, Body, Proxy};
use url::{Host, Url};

use super::address::{AddressRule, PrivateAddress};
use crate::Cause;
use crate::bytes::{gunzip, read_up_to};
use crate::format::extension_of;
use crate::limits::{CONNECT_TIME, DOWNLOAD_BYTES, DOWNLOAD_TIME, REDIRECTS};
use crate::source::is_url;
use crate::visits::Visit;

/// Fetches one source that the user named, and whatever it leads to.
pub(super) struct Client {
    rule: AddressRule,
    direct: Agent,
    /// For the proxy that the environment names.
    proxied: Option<Agent>,
    time_limit: Duration,
}

pub(super) struct Download {
    /// Where the redirects ended.
    pub url: Url,
    /// The extension of a file of this type.
    pub extension: String,
    pub bytes: Vec<u8>,
    /// The validators.
    pub visit: Visit,
}

impl Client {
    pub fn new(named: &Url) -> Self {
        let config = |proxy| {
            #[allow(
                deprecated,
                reason = "ring has no post-quantum key exchange, but builds in seconds"
            )]
            let crypto = Arc::new(rustls::crypto::ring::default_provider());
            Agent::config_builder()
                .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
                .proxy(proxy)
                .max_redirects(0)
                .http_status_as_error(false)
                .timeout_resolve(Some(CONNECT_TIME))
                .timeout_connect(Some(CONNECT_TIME))
                .user_agent(concat!("tersa/", env!("CARGO_PKG_VERSION")))
                .build()
        };
        let rule = AddressRule::new(named.host_str().unwrap_or_default());
        Self {
            direct: Agent::with_parts(config(None), DefaultConnector::default(), rule.clone()),
            proxied: Proxy::try_from_env().map(|proxy| config(Some(proxy)).new_agent()),
            rule,
            time_limit: DOWNLOAD_TIME,
        }
    }

    /// Downloads `url`, unless its server says that it has not changed since `last`.
    pub fn get(&self, mut url: Url, last: Option<&Visit>) -> Result<Option<Download>, Cause> {
        let deadline = Instant::now() + self.time_limit;
        for _ in 0..=REDIRECTS {
            let response = self.request(&url, last, deadline)?;
            match (response.status().as_u16(), header(&response, "location")) {
                (301..=303 | 307 | 308, Some(location)) => {
                    url = url
                        .join(&location)
                        .map_err(|error| Cause::malformed("as a redirect", error))?;
                }
                (304, _) if last.is_some() => return Ok(None),
                (200..=299, _) => return download(url, response).map(Some),
                (status, _) => return Err(Cause::Status(status)),
            }
        }
        Err(Cause::Unreachable(format!("more than {REDIRECTS} redirects")))
    }

    fn request(
        &self,
        url: &Url,
        last: Option<&Visit>,
        deadline: Instant,
    ) -> Result<Response<Body>, Cause> {
        if !is_url(url.as_str()) {
            return Err(Cause::Forbidden(format!("a {}: address", url.scheme())));
        }
        let uri: Uri = url.as_str().parse().map_err(|error| Cause::malformed("as a URL", error))?;
        let mut request = self.agent_for(url, &uri)?.get(uri);
        if let Some(last) = last {
            let validators =
                [("if-none-match", &last.etag), ("if-modified-since", &last.last_modified)];
            for (name, value) in validators {
                if let Some(value) = value {
                    request = request.header(name, value);
                }
            }
        }
        let time_left = deadline.saturating_duration_since(Instant::now());
        request.config().timeout_global(Some(time_left)).build().call().map_err(cause_of)
    }

    fn agent_for(&self, url: &Url, uri: &Uri) -> Result<&Agent, Cause> {
        let is_this_machine = match url.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        };
        let is_wanted =
            |agent: &&Agent| agent.config().proxy().is_some_and(|p| !p.is_no_proxy(uri));
        let Some(proxied) = self.proxied.as_ref().filter(is_wanted).filter(|_| !is_this_machine)
        else {
            return Ok(&self.direct);
        };
        // A proxy looks a name up for itself, so the rule can only be applied to our own lookup.
        let host = url.host_str().unwrap_or_default();
        if !self.rule.is_named(host) {
            let sockets = url.socket_addrs(|| None).map_err(|error| cause_of(error.into()))?;
            let addresses: Vec<_> = sockets.iter().map(|socket| socket.ip()).collect();
            self.rule.check(host, &addresses).map_err(|rule| Cause::Forbidden(rule.to_string()))?;
        }
        Ok(proxied)
    }
}

fn header(response: &Response<Body>, name: &str) -> Option<String> {
    let value = response.headers().get(name)?;
    str::from_utf8(value.as_bytes()).ok().map(str::to_owned)
}

fn cause_of(error: ureq::Error) -> Cause {
    match error {
        ureq::Error::Other(refusal) if refusal.is::<PrivateAddress>() => {
            Cause::Forbidden(refusal.to_string())
        }
        ureq::Error::Timeout(_) => Cause::Unreachable("the server took too long".to_owned()),
        ureq::Error::Io(error) => Cause::Unreachable(error.to_string()),
        other => Cause::Unreachable(other.to_string()),
    }
}

fn download(url: Url, response: Response<Body>) -> Result<Download, Cause> {
    let (etag, last_modified) = (header(&response, "etag"), header(&response, "last-modified"));
    let body = response.into_body();
    let media_type = body.mime_type().unwrap_or_default().to_ascii_lowercase();
    let extension = match media_type.split_once('/').unwrap_or_default() {
        ("image" | "audio" | "video", _) => return Err(Cause::Binary),
        (_, "html" | "xhtml+xml") => "html".to_owned(),
        (_, "tab-separated-values") => "tsv".to_owned(),
        (_, subtype @ ("markdown" | "csv" | "json")) => subtype.to_owned(),
        _ => extension_of(url.path()),
    };
    let size = body.content_length().unwrap_or(0);
    let bytes = match read_up_to(body.into_reader(), size, "the download", DOWNLOAD_BYTES) {
        Err(Cause::Io(error)) => return Err(cause_of(error.into())),
        bytes => gunzip(bytes?, DOWNLOAD_BYTES)?,
    };
    Ok(Download { url, extension, bytes, visit: Visit { etag, last_modified, ..Visit::default() } })
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_server_that_trickles_runs_out_of_time() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url: Url = format!("http://{}/", listener.local_addr().unwrap()).parse().unwrap();
        std::thread::spawn(move || {
            let mut stream = listener.accept().unwrap().0;
            stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 1000\r\n\r\n").unwrap();
            while stream.write_all(b"a").is_ok() {
                std::thread::sleep(Duration::from_millis(20));
            }
        });
        let client = Client { time_limit: Duration::from_millis(200), ..Client::new(&url) };
        let error = client.get(url, None).err().unwrap();
        assert_eq!(error.to_string(), "could not be fetched: the server took too long");
    }
}

//! Getting a model over HTTP.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use super::{Hub, Job, Progress, Repository, hub};
use crate::Rests;
use crate::http::{self, Client, Network, Response};

/// An archive holds more than the files that are kept, but not this many times as much.
const ARCHIVE_FACTOR: u64 = 4;
const ARCHIVE_SLACK: u64 = 1 << 20;
/// Where no manifest gives a size, this keeps an endless answer from filling the disk.
const LARGEST_FILE: u64 = 8 << 30;

pub(super) fn zip(url: &str, folder: &str, job: &Job) -> io::Result<()> {
    let (network, site) = (Network::from_environment(Rests::default()), parse(url)?);
    (job.progress)(Progress::Trying(site.authority()));
    let response = get(&network.client(&site).with_any_address(), url)?;
    let (total, mut bytes) = (response.size().unwrap_or(size(job)), 0);
    let limit = ARCHIVE_FACTOR * size(job) + ARCHIVE_SLACK;
    let body = Watched {
        reader: response.into_reader(),
        bytes: &mut bytes,
        total,
        progress: job.progress,
    };
    let path = job.work.join("archive.zip");
    if total > limit || io::copy(&mut body.take(limit), &mut fs::File::create(&path)?)? == limit {
        return Err(io::Error::other("the archive is too large to be the model's"));
    }
    let mut archive = zip::ZipArchive::new(fs::File::open(path)?)?;
    job.save_each(|file| file.save(archive.by_name(&format!("{folder}/{}", file.name))?, job.to))
}

pub(super) fn from_hub(hub: &Hub, repository: &str, revision: &str, job: &Job) -> io::Result<()> {
    (job.progress)(Progress::Trying(hub::NAME));
    let network = Network::from_environment(Rests::default());
    let (total, mut bytes, progress) = (size(job), 0, job.progress);
    job.save_each(|file| {
        let reader = resolve(&network, hub, repository, revision, file.name)?.into_reader();
        file.save(Watched { reader, bytes: &mut bytes, total, progress }, job.to)
    })
}

/// Saves a file of the repository's main branch in `folder`.
pub(super) fn file(
    hub: &Hub,
    repository: &Repository,
    name: &str,
    folder: &Path,
    progress: &dyn Fn(Progress),
) -> io::Result<()> {
    progress(Progress::Trying(hub::NAME));
    let network = Network::from_environment(Rests::default());
    let response = resolve(&network, hub, repository.as_str(), hub::MAIN, name)?;
    let total = response.size().unwrap_or(0);
    let body = Watched { reader: response.into_reader(), bytes: &mut 0, total, progress };
    let mut file = fs::File::create(folder.join(name))?;
    if total > LARGEST_FILE || io::copy(&mut body.take(LARGEST_FILE), &mut file)? == LARGEST_FILE {
        return Err(io::Error::other("it is too large for a model that runs on a CPU"));
    }
    file.sync_all()
}

fn resolve(
    network: &Network,
    hub: &Hub,
    repository: &str,
    revision: &str,
    name: &str,
) -> io::Result<Response> {
    let client = network.client(&parse(&hub.endpoint)?).with_token(hub.token.as_deref());
    let endpoint = hub.endpoint.trim_end_matches('/');
    get(&client.with_any_address(), &format!("{endpoint}/{repository}/resolve/{revision}/{name}"))
}

fn size(job: &Job) -> u64 {
    job.model.files.iter().map(|file| file.size).sum()
}

fn parse(url: &str) -> io::Result<http::Url> {
    http::parse(url).map_err(io::Error::other)
}

fn get(client: &Client, url: &str) -> io::Result<Response> {
    client.get(parse(url)?, &[]).map_err(io::Error::other)
}

/// A body that tells how far it has been read.
struct Watched<'a, R> {
    reader: R,
    bytes: &'a mut u64,
    total: u64,
    progress: &'a dyn Fn(Progress),
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count =
            self.reader.read(buffer).map_err(|it| io::Error::other(http::Error::from(it)))?;
        if count > 0 {
            *self.bytes += count as u64;
            let (bytes, total) = (*self.bytes, self.total.max(*self.bytes));
            (self.progress)(Progress::Received { bytes, total });
        }
        Ok(count)
    }
}

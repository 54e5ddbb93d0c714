//! Getting the model from conda-forge, through a package manager that the user has.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::manifest::FILES;
use super::{NAME, Progress};

const PACKAGE: &str = "spacy-model-en_core_web_sm=3.8.0";

/// The deepest place of the model in an environment: `lib/python3.x/site-packages/package/model`.
const DEPTH: usize = 5;

/// Installs the model's package into an environment under `work`, and copies its files `to` a folder.
pub(super) fn fetch(
    installers: &[PathBuf],
    work: &Path,
    to: &Path,
    progress: &dyn Fn(Progress),
) -> Result<(), String> {
    let mut failures = Vec::new();
    for (number, installer) in installers.iter().enumerate() {
        let environment = work.join(format!("environment-{number}"));
        let mut command = Command::new(installer);
        command.args(["create", "--yes", "--quiet", "--no-deps", "--override-channels"]);
        command.args(["--channel", "conda-forge", "--prefix"]).arg(&environment).arg(PACKAGE);
        // The others cannot place a Python package in an environment that has no Python.
        if installer.file_stem().is_none_or(|name| name != "micromamba") {
            command.arg("python");
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let child = match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            child => child,
        };
        progress(Progress::Trying(&format!("conda-forge, through {}", installer.display())));
        match child.and_then(finish).and_then(|()| copy(&environment, to)) {
            Ok(()) => return Ok(()),
            Err(error) => failures.push(format!("{}: {error}", installer.display())),
        }
    }
    if failures.is_empty() {
        return Err("none of micromamba, mamba and conda is on PATH".into());
    }
    Err(failures.join("; "))
}

fn finish(installer: std::process::Child) -> io::Result<()> {
    let output = installer.wait_with_output()?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let lines = || said.lines().map(str::trim).filter(|line| !line.is_empty());
    let cause =
        lines().find(|line| line.to_lowercase().contains("error")).or_else(|| lines().next_back());
    Err(io::Error::other(format!("{}: {}", output.status, cause.unwrap_or_default())))
}

fn copy(environment: &Path, to: &Path) -> io::Result<()> {
    let model = find_model(environment, DEPTH);
    let model = model.ok_or_else(|| io::Error::other(format!("it installed no {NAME}")))?;
    FILES.iter().try_for_each(|file| {
        let saved = File::open(model.join(file.name)).and_then(|source| file.save(source, to));
        saved.map_err(|error| io::Error::other(format!("{}: {error}", file.name)))
    })
}

/// Where site-packages lies depends on the system and the installer.
fn find_model(folder: &Path, depth: usize) -> Option<PathBuf> {
    if folder.ends_with(NAME) {
        return Some(folder.to_owned());
    }
    let depth = depth.checked_sub(1)?;
    fs::read_dir(folder).ok()?.flatten().find_map(|entry| find_model(&entry.path(), depth))
}

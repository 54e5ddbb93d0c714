//! The options of `summarize` as they were typed, so that any of them can be remembered.

use std::ffi::OsStr;
use std::path::Path;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use tersa_follow::Setting;

use super::sources::{anchored, is_mistyped_url, is_passing, text};
use crate::commands::summary::Options;
use crate::console::WrongCall;

/// Takes the flags of [`Options`], and keeps what was typed in place of what it means.
pub struct Given(ArgMatches);

impl FromArgMatches for Given {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}

impl Args for Given {
    fn augment_args(command: Command) -> Command {
        Options::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Options::augment_args_for_update(command)
    }
}

fn parser() -> Command {
    Options::augment_args(Command::new("follow").no_binary_name(true))
}

impl Given {
    /// The options that were typed, with their paths from the root.
    pub fn settings(&self) -> anyhow::Result<Vec<Setting>> {
        let is_typed = |arg: &&Arg| {
            self.0.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        parser().get_arguments().filter(is_typed).map(|arg| self.setting(arg)).collect()
    }

    fn setting(&self, arg: &Arg) -> anyhow::Result<Setting> {
        let name = arg.get_long().expect("every option has a long name").to_owned();
        let typed =
            self.0.get_raw(arg.get_id().as_str()).filter(|_| arg.get_action().takes_values());
        let value = |value: &OsStr| match is_path(arg, value) {
            true if is_passing(value) => {
                Err(WrongCall(format!("follow needs a file that lasts for --{name}")).into())
            }
            true if is_mistyped_url(value) => {
                Err(anyhow::anyhow!("{}: {}", value.display(), tersa_read::Cause::Missing))
            }
            true => anchored(value),
            false => text(value),
        };
        let mut values =
            typed.into_iter().flatten().map(value).collect::<anyhow::Result<Vec<_>>>()?;
        if let Some(delimiter) = arg.get_value_delimiter() {
            values = vec![values.join(&delimiter.to_string())];
        }
        Ok(Setting { name, values })
    }
}

/// The name of an option's value, such as FILE or NAME|FILE, says whether it takes a path.
fn is_path(arg: &Arg, value: &OsStr) -> bool {
    let kinds = || arg.get_value_names().into_iter().flatten().flat_map(|name| name.split('|'));
    let is_place = |kind: &str| ["FILE", "PATH", "DIR"].iter().any(|place| kind.starts_with(place));
    let is_built_in = || value.to_str().is_some_and(|name| name.parse::<tersa::Guide>().is_ok());
    let is_there = || match kinds().any(|kind| kind == "DIR") {
        true => Path::new(value).is_dir(),
        false => Path::new(value).is_file() && !is_built_in(),
    };
    kinds().any(is_place) && (kinds().all(is_place) || is_there())
}

/// The options that these settings stand for.
pub fn parse<'s>(settings: impl IntoIterator<Item = &'s Setting>) -> Result<Options, clap::Error> {
    let arguments = settings.into_iter().flat_map(Setting::arguments);
    Options::from_arg_matches(&parser().try_get_matches_from(arguments)?)
}

/// The `given` settings, after those `remembered` that they neither replace nor contradict.
pub fn merge(remembered: &[Setting], given: &[Setting]) -> Vec<Setting> {
    let gives_way = |old: &Setting| {
        given.iter().any(|new| {
            new.name == old.name
                || parse([old, new]).is_err_and(|error| error.kind() == ErrorKind::ArgumentConflict)
        })
    };
    remembered.iter().filter(|old| !gives_way(old)).chain(given).cloned().collect()
}

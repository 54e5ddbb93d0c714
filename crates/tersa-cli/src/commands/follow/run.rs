//! `tersa follow`.

use std::ffi::OsString;
use std::io;
use std::sync::Arc;

use anyhow::Context;
use tersa::stories::Digest;
use tersa::{Document, Notice};
use tersa_follow::{Setting, Store, Story, Terms, Told};
use tersa_read::{Cause, Visits};
use tersa_syntax::Stored;

use super::edits::EditArgs;
use super::given::{self, Given};
use super::sources::Sources;
use super::store_args::StoryArgs;
use super::{counted, timeline};
use crate::commands::corpus::failures::Failures;
use crate::commands::corpus::read_args::report;
use crate::commands::linguistics::model_args::unpack;
use crate::commands::summary::{Format, Frame, LogArgs, Options, Prepared, write_out};
use crate::console::{self, Outcome, WrongCall};

/// How many past briefings a page shows. `tersa timeline` has them all.
const PAGE_TIMELINE: u32 = 30;

#[derive(clap::Args)]
pub struct Follow {
    #[command(flatten)]
    story: StoryArgs,
    /// Files, folders or URLs to add to the story's sources, or - to read standard input once.
    /// The options of a run that names sources are remembered with them
    #[arg(value_name = "PATH")]
    sources: Vec<OsString>,
    #[command(flatten)]
    edits: EditArgs,
    /// Give the next briefing from what earlier ones had no room for, and read no source
    #[arg(long, conflicts_with = "sources")]
    more: bool,
    /// Show the update, and leave the story as it was
    #[arg(long)]
    dry_run: bool,
    /// Say nothing but news and failures, as suits cron
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    given: Given,
    #[command(flatten)]
    log: LogArgs,
}

/// A story that is ready to be read.
struct Session {
    store: Store,
    story: Story,
    options: Options,
    prepared: Prepared,
    sources: Vec<OsString>,
    /// The options that later runs will have, and those that were typed for this one.
    remembered: Vec<Setting>,
    given: Vec<Setting>,
}

/// What the sources gave.
#[derive(Default)]
struct Harvest {
    documents: Vec<Document>,
    stored: Stored,
    visits: Visits,
    failures: Failures,
}

impl Follow {
    pub fn run(self) -> anyhow::Result<Outcome> {
        self.log.start();
        let mut session = self.begin()?;
        // The network is slow, so the store is not locked until the sources have been read.
        let harvest = if self.more { Harvest::default() } else { self.read(&session) };
        session.store.keep_rests(&session.story, &session.options.settings.read.rests)?;
        let failures = harvest.failures.count() + session.prepared.failures.count();
        self.brief(session, harvest)?;
        Ok(Outcome::after(failures))
    }

    /// Checks the call and remembers it, so that it is not lost if the rest of the run is.
    fn begin(&self) -> anyhow::Result<Session> {
        let (found, given) = (self.story.find()?, self.given.settings()?);
        let Sources { lasting, passing, missing } = Sources::sort(&self.sources)?;
        if found.is_none() && lasting.is_empty() && passing.is_empty() {
            let Some(path) = missing.first() else { return Err(self.story.unknown()) };
            anyhow::bail!("{}: {}", path.display(), Cause::Missing);
        }
        let mut call = found.as_ref().map(|(_, story)| story.call.clone()).unwrap_or_default();
        let edits = self.edits.check(&call, lasting, &given, found.is_none())?;
        edits.apply(&mut call);
        let options = given::parse(&given::merge(&call.options, &given)).map_err(|error| {
            let error = error.to_string();
            let cause = error.lines().next().unwrap_or_default().trim_start_matches("error: ");
            WrongCall(format!("a remembered option does not hold, and --unset removes it: {cause}"))
        })?;
        if let Some(store) = Store::open_existing(self.story.store.path()?)? {
            store.resume_rests(&options.settings.read.rests)?;
        }
        let prepared = options.settings.prepare()?;
        let (store, story) = match found {
            Some(found) if self.dry_run => found,
            None if self.dry_run => {
                return Err(
                    WrongCall("--dry-run is for a story that is already followed".into()).into()
                );
            }
            found => {
                let opened = found.map(|(store, _)| Ok(store));
                let path = self.story.store.path()?;
                let mut store = opened.unwrap_or_else(|| Store::open(path))?;
                let story = store.amend(&self.story.name, |call| edits.apply(call))?;
                (store, story)
            }
        };
        let sources: Vec<_> =
            call.sources.into_iter().map(OsString::from).chain(passing).chain(missing).collect();
        if sources.is_empty() && !self.more {
            console::say("this story has no sources; name some, or - for standard input");
        }
        Ok(Session { store, story, options, prepared, sources, remembered: call.options, given })
    }

    fn read(&self, Session { story, options, sources, .. }: &Session) -> Harvest {
        let (options, rests) = (options.settings.read.options(), &options.settings.read.rests);
        let mut reading =
            tersa_read::read_in_run(sources, &options, &story.visits(&options), rests);
        // A folder that articles arrive in is often empty.
        reading.errors.retain(|error| !matches!(error.cause, Cause::EmptyFolder));
        if self.quiet {
            reading.notices.retain(|notice| matches!(notice, tersa_read::Notice::Unread { .. }));
        }
        let visits = std::mem::take(&mut reading.visits);
        let ((mut documents, mut failures), mut stored) = (report(reading), Stored::default());
        failures += unpack(&mut documents, &mut stored);
        Harvest { documents, stored, visits, failures }
    }

    fn brief(&self, session: Session, harvest: Harvest) -> anyhow::Result<()> {
        let Session { mut store, story, options, prepared, remembered, given, .. } = session;
        let past = store
            .timeline(&story, if options.format == Format::Html { PAGE_TIMELINE } else { 0 })?;
        let (stored, request) = (Arc::new(harvest.stored), options.settings.flags.request());
        let summarizer = |documents: &_| options.summarizer(&prepared, documents, stored.clone());
        let typed = |name: &str| given.iter().find(|it| it.name == name);
        let is_passing = |name| typed(name).is_some_and(|it| !remembered.contains(it));
        let mut terms = Terms::new(&summarizer);
        (terms.by_story, terms.language) = (options.by_story, prepared.language);
        terms.query = request.query();
        terms.is_query_passing = terms.query != query_of(&remembered);
        (terms.known, terms.is_known_passing) = (&prepared.known, is_passing("known"));
        terms.reading = options.settings.read.options();

        if self.dry_run {
            store = store.for_rehearsal(&story)?;
        }
        let update = store.update(&story)?;
        let told =
            if self.more { update.more(&terms) } else { update.brief(harvest.documents, &terms) };
        let mut told = told.map_err(|error| match error.cause {
            tersa_follow::Cause::Analysis(cause) => anyhow::Error::from(cause),
            _ => error.into(),
        })?;
        if !self.more {
            update.record_visits(terms.reading.clone(), harvest.visits)?;
        }
        // On most days a feed has nothing on a remembered subject, and that is no mistake.
        if let Digest::Whole(summary) = &mut told.digest
            && told.is_unmatched
            && typed("query").is_some()
        {
            summary.notices = vec![Notice::QueryUnmatched];
        }
        let Told { digest, documents, overflow, .. } = &told;
        match digest.is_empty() {
            _ if self.quiet => {}
            true if self.more => console::say(why_no_more(&told, &terms)),
            true if harvest.failures.count() > 0 => {
                console::say("nothing is new in what could be read")
            }
            _ => options.notices(digest, documents).iter().for_each(console::say),
        }
        if !(self.quiet && digest.is_empty()) {
            let frame = Frame {
                title: &story.name,
                timeline: timeline::sections(&past),
                failed: harvest.failures.inputs().chain(prepared.failures.inputs()).collect(),
                overflow: overflow.as_ref(),
            };
            deliver(&options.render(digest, documents, frame)?)
                .context("the briefing could not be written out, so the next run gives it again")?;
        }
        if !self.dry_run {
            update
                .commit()
                .context("the briefing could not be kept, so the next run gives it again")?;
        }
        Ok(())
    }
}

fn query_of(settings: &[Setting]) -> Option<&str> {
    let query = settings.iter().find(|setting| setting.name == "query")?.values.last()?;
    Some(query.as_str()).filter(|query| !query.trim().is_empty())
}

fn why_no_more(told: &Told, terms: &Terms) -> String {
    let left = counted(told.unreached as u64, "article");
    match told.unreached {
        0 => "nothing more is waiting".into(),
        _ if told.is_budget_short => {
            format!("no more fits the budget; a larger one goes on with the {left} left")
        }
        _ if terms.query.is_some() => {
            format!("no more bears on the query; --more --query '' goes on with the {left} left")
        }
        _ => format!("no more is waiting, apart from {left} that --since or --known leaves out"),
    }
}

/// Writes the briefing, and if it goes to a file, waits until it is on the disk.
fn deliver(briefing: &str) -> io::Result<()> {
    write_out(briefing)?;
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        let out = std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?);
        if !briefing.is_empty() && out.metadata()?.is_file() {
            out.sync_data()?;
        }
    }
    Ok(())
}

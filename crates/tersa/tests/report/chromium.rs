//! Drives a headless Chromium through the DevTools protocol, over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};

/// Long enough for a busy machine to start the browser.
const PATIENCE: Duration = Duration::from_secs(90);

const FLAGS: [&str; 9] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
];

pub struct Chromium {
    process: Child,
    messages: Receiver<Value>,
    calls: u64,
    session: Option<Value>,
    /// The pages stay here afterwards, to be looked at.
    folder: PathBuf,
    /// What the browser has reported since the page was opened.
    events: Vec<Value>,
}

/// The browser that `CHROMIUM` names, or else one on the path.
fn program() -> Option<PathBuf> {
    let on_path = |name| {
        env::split_paths(&env::var_os("PATH")?).map(|it| it.join(name)).find(|it| it.is_file())
    };
    let named = env::var_os("CHROMIUM").map(PathBuf::from);
    named
        .or_else(|| ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(on_path))
}

impl Chromium {
    /// Starts the browser, if there is one.
    pub fn start() -> Option<Self> {
        let program = program()?;
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("report");
        let profile = folder.join(format!("profile-{}", std::process::id()));
        fs::create_dir_all(&profile).unwrap();
        // Chromium refuses to start its sandbox as root.
        let is_root = profile.metadata().unwrap().uid() == 0;
        // It reads descriptor 3 and writes descriptor 4, which a shell can arrange.
        let mut process = Command::new("sh")
            .args(["-c", r#"exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"])
            .arg(program)
            .args(FLAGS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, messages) = channel();
        let mut output = BufReader::new(process.stdout.take().unwrap()).split(0);
        thread::spawn(move || {
            output.try_for_each(|it| sender.send(serde_json::from_slice(&it.ok()?).ok()?).ok())
        });
        let mut browser =
            Self { process, messages, calls: 0, session: None, folder, events: Vec::new() };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": target["targetId"], "flatten": true});
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Network", "Log", "Runtime"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        Some(browser)
    }

    fn receive(&self) -> Value {
        self.messages.recv_timeout(PATIENCE).expect("Chromium stopped answering")
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        self.process.stdin.as_mut().unwrap().write_all(format!("{call}\0").as_bytes()).unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    /// Saves a page and opens the file in a window of this width and height.
    pub fn open(&mut self, name: &str, html: &str, (width, height): (u32, u32)) {
        let file = self.folder.join(name).with_extension("html");
        fs::write(&file, html).unwrap();
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.emulate("screen", "light");
        self.events.clear();
        self.call("Page.navigate", json!({"url": format!("file://{}", file.display())}));
        while self.count("Page.loadEventFired") == 0 {
            self.events.push(self.receive());
        }
    }

    pub fn emulate(&mut self, media: &str, scheme: &str) {
        let features = [json!({"name": "prefers-color-scheme", "value": scheme})];
        self.call("Emulation.setEmulatedMedia", json!({"media": media, "features": features}));
    }

    fn count(&self, event: &str) -> usize {
        self.events.iter().filter(|it| it["method"] == event).count()
    }

    /// Checks that the page asked for nothing but itself, and logged no error or refusal.
    pub fn assert_quiet(&self) {
        assert_eq!(self.count("Network.requestWillBeSent"), 1, "{:#?}", self.events);
        let is_complaint = |it: &&Value| {
            it["method"] == "Log.entryAdded" || it["method"] == "Runtime.exceptionThrown"
        };
        assert_eq!(self.events.iter().find(is_complaint), None);
    }

    /// The value of an expression, which may use the functions of `probes.js`.
    #[track_caller]
    pub fn value(&mut self, expression: &str) -> Value {
        let expression = format!("{{ {}; {expression} }}", include_str!("probes.js"));
        let mut answer =
            self.call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true}));
        assert!(answer["exceptionDetails"].is_null(), "{answer}");
        answer["result"]["value"].take()
    }

    /// Waits until an expression is true, as it may be only when scrolling has ended.
    #[track_caller]
    pub fn expect(&mut self, expression: &str) {
        let start = Instant::now();
        while self.value(expression) != true {
            assert!(start.elapsed() < PATIENCE / 6, "never true: {expression}");
            thread::sleep(Duration::from_millis(30));
        }
    }

    #[track_caller]
    pub fn click(&mut self, selector: &str) {
        let point = self.value(&format!("pointAt({selector:?})"));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": point[0], "y": point[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn press(&mut self, key: &str) {
        let codes = [("Tab", 9), ("Enter", 13), ("Escape", 27), ("ArrowUp", 38), ("ArrowDown", 40)];
        let (_, code) = codes.into_iter().find(|&(name, _)| name == key).unwrap();
        for kind in ["keyDown", "keyUp"] {
            let event = json!({"type": kind, "key": key, "windowsVirtualKeyCode": code});
            self.call("Input.dispatchKeyEvent", event);
        }
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // The browser exits when its pipe closes, which `wait` sees to.
        let _ = self.process.wait();
        let _ = fs::remove_dir_all(self.folder.join(format!("profile-{}", std::process::id())));
    }
}

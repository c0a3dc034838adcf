//! Progress on stderr: a bar on a terminal, a few plain lines anywhere else.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: u64 = 1000;
const PLAIN_LINES: u64 = 4;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:12} {wide_bar} {percent:>3}%").expect("a valid template");
        Self(ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// Moves the bar, and says nothing where there is none.
    pub fn show(&self, activity: &'static str, share: f32) {
        self.0.set_message(activity);
        self.0.set_position((share * STEPS as f32) as u64);
    }

    /// Moves the bar or, where there is none, now and then writes a line.
    pub fn tell(&self, activity: &'static str, share: f32) {
        let part = || self.0.position() * PLAIN_LINES / STEPS;
        let before = part();
        self.show(activity, share);
        if self.0.is_hidden() && part() > before {
            eprintln!("{activity}: {}%", part() * 100 / PLAIN_LINES);
        }
    }

    pub fn note(&self, line: &str) {
        self.0.suspend(|| eprintln!("{line}"));
    }
}

//! One module for each screen, and for each part of the frame.

mod ask;
mod doors;
mod export;
mod interlinear;
mod keys;
mod lab;
mod preferences;
mod progress;
mod settings;
mod start;
mod status;
mod team;
mod text;
mod words;

pub use ask::AskScreen;
pub use doors::{PassphraseDialog, UnlockScreen, WhoIsThere};
pub use export::ExportScreen;
pub use interlinear::Interlinear;
pub use lab::LabScreen;
pub use preferences::Preferences;
pub use progress::ProgressScreen;
pub use settings::SettingsScreen;
pub use start::{Invitation, Offline, StartScreen};
pub use status::{SaveFailure, StatusLine};
pub use team::TeamScreen;
pub use text::{Reading, TextScreen};
pub use words::{Concordance, WordsScreen};

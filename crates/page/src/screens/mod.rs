//! One module for each screen.

mod ask;
mod export;
mod settings;
mod start;
mod status;
mod text;

pub use ask::AskScreen;
pub use export::ExportScreen;
pub use settings::SettingsScreen;
pub use start::StartScreen;
pub use status::{SaveFailure, StatusLine};
pub use text::TextScreen;

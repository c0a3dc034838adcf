//! Naming new tiers as the file names its own.

use super::Tiers;
use super::propose::Speaker;

const SEPARATORS: [char; 3] = ['-', '_', ' '];

/// What stands before and after the role in the names of one speaker's tiers.
pub struct Pattern(String, String);

impl Pattern {
    pub fn of(tiers: &Tiers, speaker: &Speaker, speakers: &[Speaker]) -> Self {
        let name = tiers.all[speaker.words].name;
        if let Some(at) = name.find('@') {
            return Self(String::new(), name[at..].into());
        }
        let relatives = || tiers.lineage(speaker.words).skip(1).map(|tier| tiers.all[tier].name);
        let peers = || {
            speakers
                .iter()
                .flat_map(|other| [other.words, other.utterances])
                .map(|tier| tiers.all[tier].name)
                .filter(|other| *other != name)
        };
        // The speaker's part of a name is what their other tiers share, or what other speakers' tiers do not.
        if let Some((start, role)) = name.find(SEPARATORS).map(|at| name.split_at(at + 1))
            && (relatives().any(|other| other.starts_with(start)) || peers().any(|other| other.ends_with(role)))
        {
            return Self(start.into(), String::new());
        }
        if let Some((role, end)) = name.rfind(SEPARATORS).map(|at| name.split_at(at))
            && (relatives().any(|other| other.ends_with(end)) || peers().any(|other| other.starts_with(role)))
        {
            return Self(String::new(), end.into());
        }
        Self(
            String::new(),
            if speakers.len() > 1 { format!("@{}", tiers.all[speaker.utterances].name) } else { String::new() },
        )
    }

    pub fn name(&self, role: &str) -> String {
        [&self.0, role, &self.1].concat()
    }

    pub fn role<'a>(&self, name: &'a str) -> Option<&'a str> {
        name.strip_prefix(&self.0)?.strip_suffix(&self.1)
    }
}

/// The name of the tier that marks the guesses of another.
pub fn source_name(name: &str) -> String {
    let (role, speaker) = name.split_at(name.find('@').unwrap_or(name.len()));
    format!("{role}-source{speaker}")
}

//! Text for people, looked up in Fluent message files.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub type Argument<'a> = fluent_bundle::FluentValue<'a>;

pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    /// Messages of later files replace those of earlier ones.
    ///
    /// # Panics
    /// If a message file is malformed. They are compiled in, and tested.
    pub fn new(language: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect("a language tag")]);
        // Isolation marks would show in terminals and in copied text.
        bundle.set_use_isolating(false);
        for file in files {
            let resource = FluentResource::try_new((*file).to_owned()).expect("a well-formed message file");
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// For a right-to-left language, in which a Latin name or a figure would otherwise upset the order of words.
    pub fn isolating(mut self, is_on: bool) -> Self {
        self.0.set_use_isolating(is_on);
        self
    }

    pub fn get(&self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        Some(self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}

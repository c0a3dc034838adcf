//! The `fieldtag` program, run as a user runs it.

use std::process::{Command, Output};
use tempfile::TempDir;

pub const SAMPLE: &str = include_str!("../../../../tests/fixtures/sample.conllu");

/// A folder to run in, with the sample as `gold.conllu`.
pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("gold.conllu", SAMPLE);
        desk
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn output(&self, line: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_fieldtag")).args(line.split(' ')).current_dir(&self.0).output().unwrap()
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let output = self.output(line);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, message: &str) {
        let output = self.output(line);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(message), "{said}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

pub fn rows(conllu: &str) -> Vec<Vec<&str>> {
    conllu.lines().filter(|line| line.contains('\t')).map(|line| line.split('\t').collect()).collect()
}

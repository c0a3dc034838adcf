//! `fieldtag`: the page's libraries from a shell. Results go to stdout, progress and errors to stderr.

mod arguments;
mod files;
mod progress;
mod projects;
mod simulate;

mod tag;
mod train;

use arguments::Command;
use clap::Parser;
use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(usage) => {
            let _ = usage.print();
            return if usage.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    let result = futures::executor::block_on(async {
        match command {
            Command::Convert(arguments) => tag::convert(&arguments),
            Command::Train(arguments) => train::train(&arguments).await,
            Command::Tag(arguments) => tag::tag(&arguments).await,
            Command::Simulate(arguments) => simulate::simulate(&arguments).await,
            Command::Merge(arguments) => projects::merge(&arguments),
            Command::Rank(arguments) => simulate::rank(&arguments),
            // Its threads have executors of their own.
            Command::Lab(arguments) => simulate::lab(&arguments),
            Command::TrainStarter(arguments) => train::train_starter(&arguments).await,
        }
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fieldtag: {error:#}");
            ExitCode::FAILURE
        }
    }
}

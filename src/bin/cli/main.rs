//! The command line. It reads files, calls the library's jobs and prints their reports.

mod arguments;
mod book;
mod commands;
mod destination;
mod display;
mod examples;
mod inputs;
mod read;
mod stopwatch;
mod words;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

const NO_FILL: u8 = 1;
const BAD_INPUT: u8 = 2;

type Failure = Box<dyn std::error::Error>;

/// What a command has to print.
struct Printout {
    text: String,
    notices: Vec<String>,
    has_result: bool,
}

fn main() -> ExitCode {
    match commands::run(arguments::Arguments::parse()).and_then(print) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(NO_FILL),
        Err(error) => {
            remark(&format!("gridwright: {error}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn print(Printout { text, notices, has_result }: Printout) -> Result<bool, Failure> {
    notices.iter().for_each(|notice| remark(notice));
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("Standard output cannot be written: {error}").into())
        }
        _ => Ok(has_result),
    }
}

/// If standard error is closed there is nobody left to tell.
fn remark(message: &str) {
    let _ = writeln!(std::io::stderr(), "{}", display::harmless(message));
}

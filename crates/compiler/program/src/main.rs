mod host;

use clap::Parser;

#[derive(Parser)]
enum Command {
    Host(host::Options),
}

fn main() -> std::process::ExitCode {
    let Command::Host(options) = Command::parse();
    match host::run(&options) {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            std::process::ExitCode::FAILURE
        }
    }
}

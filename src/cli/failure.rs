//! How a command ends when it does not succeed.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::FileError;
use crate::rules::SetupError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Bad arguments or a bad file.
    #[error("{0}")]
    Refused(String),
    /// The request was sound, but the job could not be done.
    #[error("{0}")]
    Unable(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = match &self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(_) | Self::Unable(_) => 1,
            Self::Refused(_) => 2,
        };
        // With standard error closed too, the status is all that can be said.
        _ = writeln!(io::stderr(), "gemfall: {self}");
        ExitCode::from(status)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Refused(error.to_string())
    }
}

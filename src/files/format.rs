//! The version that every file states.

use super::error::FileError;

/// The newest version of every file format that this release reads and writes.
pub(crate) const FORMAT: u32 = 1;

pub(super) fn check_format(format: i64) -> Result<(), FileError> {
    if format < 1 {
        Err(FileError::of_key("format", format!("there is no format {format}")))
    } else if format > FORMAT.into() {
        Err(FileError::of_newer_format(format!(
            "format {format} is newer than this Gemfall reads ({FORMAT}); update it"
        )))
    } else {
        Ok(())
    }
}

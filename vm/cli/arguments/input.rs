//! `--input`: the file that a program reads as its console.

use std::fs;
use std::path::Path;

use cilvm::Error;

pub fn read_input(path: &Path) -> Result<String, Error> {
    match fs::read(path) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) => {
            let message = format!("cannot read {}: {error}", path.display());
            Err(Error::usage(message, None))
        }
    }
}

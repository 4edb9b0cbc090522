//! Unpacks the deflated bytes of an embedded PDB or source.

use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::assembly::format::{Reading, limits};
use crate::metadata::Damage;

/// `size` is what the file claims. Memory is taken only as the bytes come, so a false claim costs
/// nothing.
pub fn inflate(what: &str, packed: &[u8], size: u32, limit: usize) -> Reading<Vec<u8>> {
    let size = size as usize;
    let in_proportion = packed.len().saturating_mul(limits::INFLATION);
    let limit = limit.min(in_proportion.saturating_add(limits::INFLATED_BYTES));
    if size > limit {
        let mebibytes = limit >> 20;
        return Err(Damage::new(format!(
            "{what} would unpack to over {mebibytes} MiB"
        )));
    }
    match decompress_to_vec_with_limit(packed, size) {
        Ok(bytes) if bytes.len() == size => Ok(bytes),
        _ => Err(Damage::new(format!(
            "{what} does not unpack to the {size} bytes that it should have"
        ))),
    }
}

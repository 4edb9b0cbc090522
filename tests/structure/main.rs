//! Holds the shape of the source: which folder may import which, and where no circle may form.

mod circles;
mod imports;
mod order;

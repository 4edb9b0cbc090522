//! No input makes cilvm panic or hang, and no machine disturbs another.

mod properties;
mod regressions;
mod side_by_side;
mod trials;

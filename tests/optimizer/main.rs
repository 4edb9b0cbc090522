//! Each optimisation: that it happens where it may, and that it changes no result where it may not.

mod bits;
mod dispatch;
mod flow;
mod inlining;
mod loads;
mod selects;
mod soundness;
mod subject;
mod values;

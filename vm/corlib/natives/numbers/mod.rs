//! The natives behind the numeric types. They are in `big`, `built_in` and `math`, and the other
//! modules do their work without a machine.

mod arithmetic;
pub mod big;
pub mod built_in;
mod convert;
mod custom_format;
pub mod decimal;
mod digits;
mod double_double;
mod elementary;
mod half;
pub mod math;
mod number;
mod operand_text;
mod parse;
mod rounded;
mod standard_format;
#[cfg(test)]
mod tests;
mod time_span;
mod u256;

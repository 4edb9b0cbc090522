//! The expected values are what .NET 10 gives on Linux, in the invariant culture.

use std::f64::consts::{E, FRAC_PI_4, LN_10, PI};

use super::arithmetic::{Operation, compute};
use super::convert::{OnOverflow, convert};
use super::digits::Text;
use super::number::{Failure, Kind, Number, Outcome};
use super::parse::{self, NumberStyles};
use super::{elementary, rounded, standard_format};

const BYTE: Kind = Kind::unsigned(8);
const INT: Kind = Kind::signed(32);
const INT128: Kind = Kind::signed(128);

const WHITE: NumberStyles =
    NumberStyles::ALLOW_LEADING_WHITE.union(NumberStyles::ALLOW_TRAILING_WHITE);
const INTEGER_STYLE: NumberStyles = WHITE.union(NumberStyles::ALLOW_LEADING_SIGN);
const HEX_STYLE: NumberStyles = WHITE.union(NumberStyles::ALLOW_HEX_SPECIFIER);
const ANY_STYLE: NumberStyles = NumberStyles::all()
    .difference(NumberStyles::ALLOW_HEX_SPECIFIER)
    .difference(NumberStyles::ALLOW_BINARY_SPECIFIER);

fn utf16(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

fn show(number: Number, format: &str) -> Outcome<String> {
    let mut text = Text::new();
    standard_format::format(number, &utf16(format), &mut text)
        .map(|()| String::from_utf16_lossy(&text))
}

fn bits(kind: Kind, text: &str) -> u128 {
    parse::parse(kind, text, ANY_STYLE).unwrap()
}

/// The result in the default format, or the name of the failure.
fn describe(kind: Kind, outcome: Outcome<u128>) -> String {
    outcome
        .and_then(|bits| show(kind.decode(bits), ""))
        .unwrap_or_else(|failure| format!("{failure:?}"))
}

#[test]
fn formats() {
    for (kind, value, format, expected) in [
        (INT, "-42", "D5", "-00042"),
        (INT, "-1", "x", "ffffffff"),
        (BYTE, "5", "B8", "00000101"),
        (INT, "1234567", "N0", "1,234,567"),
        (INT, "-1234", "C", "(¤1,234.00)"),
        (INT, "12345", "G2", "1.2E+04"),
        (Kind::Double, "1e16", "", "10000000000000000"),
        (Kind::Double, "1e17", "", "1E+17"),
        (Kind::Double, "0.00001", "", "1E-05"),
        (Kind::Double, "-0", "", "-0"),
        (Kind::Single, "175.265625", "", "175.26562"),
        (Kind::Double, "0.1234", "P1", "12.3 %"),
        (Kind::Double, "1234.5", "e2", "1.23e+003"),
        (Kind::Double, "-infinity", "F2", "-Infinity"),
        (Kind::Double, "2.5", "F0", "2"),
        (Kind::Decimal, "2.5", "F0", "3"),
        (Kind::Double, "-0.001", "F2", "-0.00"),
        (Kind::Decimal, "-0.001", "F2", "0.00"),
        (Kind::Decimal, "1.50", "", "1.50"),
        (Kind::Double, "-1234.5", "#,##0.00;(#,##0.00)", "(1,234.50)"),
        (INT, "0", "+0;-0;'none'", "none"),
        (INT, "1234567", "0,,.0M", "1.2M"),
        (INT, "5551234", "###-####", "555-1234"),
        (Kind::Double, "0.00123", "0.0E+00", "1.2E-03"),
        (Kind::TimeSpan, "-1.2:03:04.5", "", "-1.02:03:04.5000000"),
        (Kind::TimeSpan, "1.2:03:04.5", "g", "1:2:03:04.5"),
        (Kind::TimeSpan, "0:3:4.56", r"mm\:ss\.f", "03:04.5"),
    ] {
        assert_eq!(
            show(kind.decode(bits(kind, value)), format).as_deref(),
            Ok(expected),
            "{value} as {format}"
        );
    }
}

#[test]
fn refuses_bad_and_enormous_formats() {
    assert_eq!(show(Number::Double(1.0), "X"), Err(Failure::Malformed));
    assert_eq!(
        show(Number::Double(1.0), "F1000000000"),
        Err(Failure::Malformed)
    );
    assert_eq!(
        show(Number::Double(1.0), "F999999999"),
        Err(Failure::TooLong)
    );
    assert_eq!(
        show(Number::Double(0.5), "G999999999").as_deref(),
        Ok("0.5")
    );
}

#[test]
fn parses() {
    for (kind, text, style, expected) in [
        (INT, " -2147483648 ", INTEGER_STYLE, "-2147483648"),
        (INT, "2147483648", INTEGER_STYLE, "Overflow"),
        (INT, "1,000", INTEGER_STYLE, "Malformed"),
        (INT, "(¤1,000.00)", ANY_STYLE, "-1000"),
        (INT, "1.5", ANY_STYLE, "Overflow"),
        (INT, "FFFFFFFF", HEX_STYLE, "-1"),
        (BYTE, "-0", INTEGER_STYLE, "0"),
        (Kind::Double, "1e99999999999", ANY_STYLE, "Infinity"),
        (Kind::Double, "1", HEX_STYLE, "BadStyle"),
        (
            Kind::Decimal,
            "79228162514264337593543950336",
            ANY_STYLE,
            "Overflow",
        ),
        (Kind::TimeSpan, "1:60", NumberStyles::empty(), "Overflow"),
    ] {
        assert_eq!(
            describe(kind, parse::parse(kind, text, style)),
            expected,
            "{text}"
        );
    }
}

#[test]
fn computes_in_128_bits() {
    for (kind, left, operation, right, expected) in [
        (Kind::Decimal, "0.1", Operation::Add, "0.20", "0.30"),
        (Kind::Decimal, "1.50", Operation::Multiply, "2.0", "3.000"),
        (
            Kind::Decimal,
            "2",
            Operation::Divide,
            "3",
            "0.6666666666666666666666666667",
        ),
        (Kind::Decimal, "1.00", Operation::Divide, "4", "0.25"),
        (Kind::Decimal, "7.5", Operation::Remainder, "2", "1.5"),
        (Kind::Decimal, "1", Operation::Divide, "0", "DivideByZero"),
        (
            Kind::Decimal,
            "79228162514264337593543950335",
            Operation::Add,
            "0.5",
            "Overflow",
        ),
        (INT128, "-7", Operation::Remainder, "2", "-1"),
        (
            INT128,
            "-170141183460469231731687303715884105728",
            Operation::Divide,
            "-1",
            "Overflow",
        ),
    ] {
        let outcome = compute(kind, operation, bits(kind, left), bits(kind, right));
        assert_eq!(
            describe(kind, outcome),
            expected,
            "{left} {operation:?} {right}"
        );
    }
}

#[test]
fn converts() {
    for (from, value, to, on_overflow, expected) in [
        (INT, "300", BYTE, OnOverflow::Throw, "Overflow"),
        (INT, "300", BYTE, OnOverflow::Saturate, "255"),
        (INT, "300", BYTE, OnOverflow::Truncate, "44"),
        (Kind::Double, "300.7", BYTE, OnOverflow::Truncate, "255"),
        (Kind::Double, "NaN", INT, OnOverflow::Saturate, "0"),
        (Kind::Double, "0.1", Kind::Decimal, OnOverflow::Throw, "0.1"),
    ] {
        assert_eq!(
            describe(to, convert(from.decode(bits(from, value)), to, on_overflow)),
            expected,
            "{value}"
        );
    }
}

#[test]
fn gets_the_last_digit_right() {
    assert_eq!(rounded::exp(1.0), E);
    assert_eq!(rounded::log(10.0), LN_10);
    assert_eq!(rounded::pow(10.0, 22.0), 1e22);
    assert_eq!(rounded::pow(-2.0, 3.0), -8.0);
    assert_eq!(rounded::pow(1.05, 10.0), 1.628894626777442);
    assert_eq!(rounded::sin(PI), 1.2246467991473532e-16);
    assert_eq!(rounded::tan(FRAC_PI_4), 0.9999999999999999);
    assert_eq!(rounded::atan2(1.0, 3.0), 0.3217505543966422);
    assert_eq!(elementary::log10(1000.0), 3.0);
}

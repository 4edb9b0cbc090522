//! Properties of code points, from Unicode 16 as in .NET 10.

use unicode_general_category::{GeneralCategory, get_general_category};

use crate::exec::native::shared_enum;

fn general_category(code_point: u32) -> GeneralCategory {
    match char::from_u32(code_point) {
        Some(c) => get_general_category(c),
        None if code_point <= 0xFFFF => GeneralCategory::Surrogate,
        None => GeneralCategory::Unassigned,
    }
}

pub fn is_assigned(c: char) -> bool {
    get_general_category(c) != GeneralCategory::Unassigned
}

shared_enum! {
    pub enum UnicodeCategory as "System.Globalization.UnicodeCategory" {
        UppercaseLetter,
        LowercaseLetter,
        TitlecaseLetter,
        ModifierLetter,
        OtherLetter,
        NonSpacingMark,
        SpacingCombiningMark,
        EnclosingMark,
        DecimalDigitNumber,
        LetterNumber,
        OtherNumber,
        SpaceSeparator,
        LineSeparator,
        ParagraphSeparator,
        Control,
        Format,
        Surrogate,
        PrivateUse,
        ConnectorPunctuation,
        DashPunctuation,
        OpenPunctuation,
        ClosePunctuation,
        InitialQuotePunctuation,
        FinalQuotePunctuation,
        OtherPunctuation,
        MathSymbol,
        CurrencySymbol,
        ModifierSymbol,
        OtherSymbol,
        OtherNotAssigned,
    }
}

pub fn category(code_point: u32) -> UnicodeCategory {
    match general_category(code_point) {
        GeneralCategory::UppercaseLetter => UnicodeCategory::UppercaseLetter,
        GeneralCategory::LowercaseLetter => UnicodeCategory::LowercaseLetter,
        GeneralCategory::TitlecaseLetter => UnicodeCategory::TitlecaseLetter,
        GeneralCategory::ModifierLetter => UnicodeCategory::ModifierLetter,
        GeneralCategory::OtherLetter => UnicodeCategory::OtherLetter,
        GeneralCategory::NonspacingMark => UnicodeCategory::NonSpacingMark,
        GeneralCategory::SpacingMark => UnicodeCategory::SpacingCombiningMark,
        GeneralCategory::EnclosingMark => UnicodeCategory::EnclosingMark,
        GeneralCategory::DecimalNumber => UnicodeCategory::DecimalDigitNumber,
        GeneralCategory::LetterNumber => UnicodeCategory::LetterNumber,
        GeneralCategory::OtherNumber => UnicodeCategory::OtherNumber,
        GeneralCategory::SpaceSeparator => UnicodeCategory::SpaceSeparator,
        GeneralCategory::LineSeparator => UnicodeCategory::LineSeparator,
        GeneralCategory::ParagraphSeparator => UnicodeCategory::ParagraphSeparator,
        GeneralCategory::Control => UnicodeCategory::Control,
        GeneralCategory::Format => UnicodeCategory::Format,
        GeneralCategory::Surrogate => UnicodeCategory::Surrogate,
        GeneralCategory::PrivateUse => UnicodeCategory::PrivateUse,
        GeneralCategory::ConnectorPunctuation => UnicodeCategory::ConnectorPunctuation,
        GeneralCategory::DashPunctuation => UnicodeCategory::DashPunctuation,
        GeneralCategory::OpenPunctuation => UnicodeCategory::OpenPunctuation,
        GeneralCategory::ClosePunctuation => UnicodeCategory::ClosePunctuation,
        GeneralCategory::InitialPunctuation => UnicodeCategory::InitialQuotePunctuation,
        GeneralCategory::FinalPunctuation => UnicodeCategory::FinalQuotePunctuation,
        GeneralCategory::OtherPunctuation => UnicodeCategory::OtherPunctuation,
        GeneralCategory::MathSymbol => UnicodeCategory::MathSymbol,
        GeneralCategory::CurrencySymbol => UnicodeCategory::CurrencySymbol,
        GeneralCategory::ModifierSymbol => UnicodeCategory::ModifierSymbol,
        GeneralCategory::OtherSymbol => UnicodeCategory::OtherSymbol,
        _ => UnicodeCategory::OtherNotAssigned,
    }
}

/// -1 for what is no number. Of the numbers that are not decimal digits only the common ones are
/// known here; the rest give NaN.
pub fn numeric_value(code_point: u32) -> f64 {
    let counted_from = |first: u32, value: u32| f64::from(code_point - first + value);
    match (general_category(code_point), code_point) {
        (GeneralCategory::DecimalNumber, _) => {
            // Digits come in runs from zero to nine, and one run may directly follow another.
            let is_digit =
                |&earlier: &u32| general_category(earlier) == GeneralCategory::DecimalNumber;
            ((0..code_point).rev().take_while(is_digit).count() % 10) as f64
        }
        (_, 0xB9) => 1.0,
        (_, 0xB2..=0xB3) => counted_from(0xB2, 2),
        (_, 0xBC..=0xBE) => counted_from(0xBC, 1) / 4.0,
        (_, 0x2070 | 0x2074..=0x2079) => counted_from(0x2070, 0),
        (_, 0x2080..=0x2089) => counted_from(0x2080, 0),
        (_, 0x2160..=0x217F) => match code_point % 16 {
            12 => 50.0,
            13 => 100.0,
            14 => 500.0,
            15 => 1000.0,
            below_twelve => f64::from(below_twelve + 1),
        },
        (_, 0x2460..=0x2473) => counted_from(0x2460, 1),
        (GeneralCategory::LetterNumber | GeneralCategory::OtherNumber, _) => f64::NAN,
        // These ideographs are letters that have a value.
        (_, 0xF96B | 0xF973 | 0xF978 | 0xF9B2 | 0xF9D1 | 0xF9D3 | 0xF9FD | 0x2F890) => f64::NAN,
        _ => -1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::{category, numeric_value};

    #[test]
    fn categories_have_dotnet_numbers() {
        assert_eq!(
            ['A', 'ß', '٣', '\u{a0}', '€', '😀'].map(|c| category(c.into()) as i32),
            [0, 1, 8, 11, 26, 28]
        );
        assert_eq!(
            [0xD800, 0x378, u32::MAX].map(|point| category(point) as i32),
            [16, 29, 29]
        );
    }

    #[test]
    fn numbers_have_values() {
        let values = ['7', '٣', '𝟡', '½', 'Ⅻ', 'ⅿ', 'x'].map(|c| numeric_value(c.into()));
        assert_eq!(values, [7.0, 3.0, 9.0, 0.5, 12.0, 1000.0, -1.0]);
        assert!(numeric_value('⅓'.into()).is_nan());
    }
}

//! Counts, times and changes, as a person reads them.

/// As in `1,234,567`.
pub fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// Three digits and a unit, as in `12.3 ms`.
pub fn time(seconds: f64) -> String {
    // The bounds are where rounding would give 1000 of the smaller unit.
    let (number, unit) = match seconds {
        0.9995.. => (seconds, "s"),
        0.9995e-3.. => (seconds * 1e3, "ms"),
        0.9995e-6.. => (seconds * 1e6, "µs"),
        _ => (seconds * 1e9, "ns"),
    };
    let decimals = match number {
        99.95.. => 0,
        9.995.. => 1,
        _ => 2,
    };
    format!("{number:.decimals$} {unit}")
}

/// As in `12.3%`.
pub fn share(part: f64, whole: f64) -> String {
    format!("{:.1}%", 100.0 * part / whole)
}

/// As in `+12.3%`. A change never reads as none, however small it is.
pub fn change(before: f64, now: f64) -> String {
    if now == before {
        return "same".to_owned();
    }
    if before == 0.0 {
        return "was 0".to_owned();
    }
    let percent = 100.0 * (now - before) / before;
    let sign = if percent < 0.0 { '-' } else { '+' };
    match percent.abs() {
        ..0.05 => format!("{sign}<0.1%"),
        size => format!("{sign}{size:.1}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::{change, time};

    #[test]
    fn a_time_has_three_digits() {
        let times = [0.25e-9, 12.34e-6, 999.4e-6, 999.6e-6, 9.996e-3, 1234.0].map(time);
        let expected = [
            "0.25 ns", "12.3 µs", "999 µs", "1.00 ms", "10.0 ms", "1234 s",
        ];
        assert_eq!(times, expected);
    }

    #[test]
    fn the_smallest_change_shows() {
        assert_eq!(change(8.0, 8.0), "same");
        assert_eq!(change(8.0, 6.0), "-25.0%");
        assert_eq!(change(1e9, 1e9 + 1.0), "+<0.1%");
        assert_eq!(change(0.0, 1.0), "was 0");
    }
}
